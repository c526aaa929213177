-- Ways to set a scene, which the tests share.
local support = {}

---Starts a run in the queen's chamber without her, with the hero in its middle and these cards.
function support.arena(t, ...)
  begin_run()
  for slot, card in ipairs({ ... }) do
    cards_put(slot, card)
  end
  run.camp = { x = 216, y = 168 }
  level_enter(FLOORS[1], layout_chamber(false))
  t.step(2)
  return level.hero
end

---A monster that lurks with its back to the hero, so far to the right of them.
function support.lurker(name, distance)
  local monster = Monster(name, level.hero.x + distance, level.hero.y, 999)
  monster.facing = 1
  return monster
end

function support.stand_at(t, x, y)
  level.hero.collider:set_position(x, y)
  t.step(2)
end

local function find(list, field, value)
  return list[array.index(list, function(each) return each[field] == value end)]
end

function support.prop(name) return find(level.props, 'name', name) end

---Leaves the hero alone on the floor.
function support.clear_monsters()
  for _, monster in ipairs(level.monsters) do
    monster:kill()
  end
end

function support.widget(t, label) return find(t.widgets(), 'label', label) end

function support.drag(t, from, to)
  from, to = support.widget(t, from), support.widget(t, to)
  t.mouse(from.x + from.w / 2, from.y + from.h / 2)
  t.step()
  t.press('mouse:1')
  t.step()
  t.mouse(to.x + to.w / 2, to.y + to.h / 2)
  t.step(3)
  t.release('mouse:1')
  t.step(2)
end

return support
