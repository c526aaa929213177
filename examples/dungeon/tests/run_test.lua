local support = dofile('tests/support.lua')
test_options({ headless = true })

test('the recorded run brings back the sun', { timeout = 120 }, function(t)
  t.replay('tests/dawn.replay')
  t.equal({ scene, run.outcome, run.depth, achieved.dawn }, { 'ending', 'won', #FLOORS, true })
  t.equal({ run_read(), t.warnings() }, { nil, {} })
end)

test('on every floor the hero can walk up to all that matters', function(t)
  local wanted = { stairs = true, brazier = true, chest = true, merchant = true }
  for _ = 1, 8 do
    run_new()
    for depth = 1, #FLOORS - 1 do
      run_descend()
      level_enter(run_floor())
      local field, found = nav_flow_field(level.nav, level.hero.x, level.hero.y, 5), {}
      for _, prop in ipairs(level.props) do
        if wanted[prop.name] then
          found[prop.name] = true
          local sides = { { 0, TILE }, { 0, -TILE }, { TILE, 0 }, { -TILE, 0 } }
          local function is_open(side) return nav_flow_at(field, prop.x + side[1], prop.y + side[2]) end
          assert(array.any(sides, is_open), ('%s, %d, floor %d'):format(prop.name, run.seed, depth))
        end
      end
      t.equal(found, wanted)
    end
  end
end)

test('the stairs open once every brazier is lit', function(t)
  begin_run()
  support.clear_monsters()
  local stairs = support.prop('stairs')
  support.stand_at(t, stairs.x, stairs.y)
  t.step(2)
  t.step(120)
  t.equal({ scene, run.depth, level_dark_braziers() }, { 'play', 1, 2 })
  support.stand_at(t, stairs.x + 30, stairs.y)
  for _, brazier in ipairs(level.braziers) do
    brazier:strike()
  end
  support.stand_at(t, stairs.x, stairs.y)
  t.wait(function() return run.depth == 2 end)
  t.equal({ scene, achieved.unscathed, run_read().depth }, { 'play', true, 2 })
end)

test('a resumed run is as it was left, and deals the same cards', function(t)
  local function census()
    local names = {}
    for _, list in ipairs({ level.monsters, level.props }) do
      for _, each in ipairs(list) do
        if each.spot then names[each.spot] = each.name .. tostring(each.used) end
      end
    end
    return names
  end

  t.click('New run')
  local victim, brazier = level.monsters[1], level.braziers[1]
  victim:strike(99, 0, 0)
  support.prop('urn'):strike()
  t.step(40)
  support.stand_at(t, brazier.x, brazier.y + TILE)
  brazier:strike()
  cards_put(6, cards_deal()[1])
  t.tap('key:escape')
  local before, things, next_deal = table.copy(run), census(), cards_deal()

  t.click('Save and leave')
  t.click('Continue: floor 1')
  before.seconds, before.seen = run.seconds, run.seen
  t.equal({ run, census(), cards_deal() }, { before, things, next_deal })
  t.near({ x = level.hero.x, y = level.hero.y }, run.camp, 1)
end)

test('hiding the window saves the run, even over an open chest', function(t)
  t.step()
  t.hide()
  t.equal(run_read(), nil, 'the title has no run')
  begin_run()
  support.prop('chest'):visit()
  t.wait(function() return scene == 'treasure' end)
  local offer = run.offer
  run.gold = 5
  t.hide()
  go_to('title')
  t.click('Continue: floor 1')
  t.equal({ scene, run.offer, run.gold }, { 'treasure', offer, 5 })
end)

test('an achievement is kept, and told to Steam', { steam = 'Ann' }, function(t)
  begin_run()
  level.braziers[1]:strike()
  t.equal(save_read('achievements'), { first_light = true })
  t.equal(t.steam().achievements, { 'FIRST_LIGHT' })
end)

test('a new run asks before it replaces a saved one', function(t)
  begin_run()
  local seed = run.seed
  go_to('title')
  t.click('New run')
  t.click('Cancel')
  t.equal({ scene, run_read().seed }, { 'title', seed })
  t.click('New run')
  t.click('Begin anyway')
  assert(scene == 'play' and run_read().seed ~= seed)
end)

test('leaving a floor leaves nothing behind', function(t)
  t.step()
  local bodies = physics_get_body_count()
  begin_run()
  t.step(10)
  go_to('title')
  t.equal(physics_get_body_count(), bodies)
end)
