local support = dofile('tests/support.lua')
local arena, lurker = support.arena, support.lurker
test_options({ headless = true })

test('the third swing does double, and so does a blow from behind', function(t)
  arena(t)
  local knight, healths = lurker('knight', 22), {}
  for swing = 1, 3 do
    t.tap('key:j')
    healths[swing] = knight.health
    t.step(36)
  end
  t.equal(healths, { 18, 16, 12 })
end)

test('the mouse aims, even away from a monster', function(t)
  arena(t)
  local rat = lurker('rat', 26)
  timer_cancel(rat.timer, 'mind')
  t.click(100, height / 2)
  t.equal(rat.health, 4)
  t.step(36)
  t.click(700, height / 2)
  t.step(40)
  t.equal({ run.kills, achieved.ambush }, { 1, true })
  t.wait(function() return run.gold == 1 end)
end)

for _, name in ipairs({ 'rat', 'moth', 'skeleton', 'monk', 'ooze', 'oozeling', 'knight' }) do
  test(name .. ' warns for half a second before it hurts', function(t)
    local hero = arena(t)
    local monster = Monster(name, hero.x + 80, hero.y)
    t.wait(function() return monster.threat end)
    assert(t.wait(function() return run.hearts < MAX_HEARTS end) > 55)
    t.equal(run.hearts, MAX_HEARTS - 1)
  end)
end

test('a dash passes through a shot', function(t)
  local hero = arena(t)
  local shot = Shot('bolt', { x = hero.x + 20, y = hero.y }, math.pi, 85)
  t.tap('key:space')
  t.step(30)
  assert(shot.x < hero.x and not shot._dead)
  t.equal(run.hearts, MAX_HEARTS)
end)

test('a monster needs to see the hero, and then finds its way round a pillar', function(t)
  arena(t)
  local pillar = support.prop('pillar')
  support.stand_at(t, pillar.x, pillar.y + 20)
  local skeleton = Monster('skeleton', pillar.x, pillar.y - 16, 999)
  t.equal(skeleton:sees_hero(100), false)
  skeleton.aware = true
  t.wait(function() return skeleton.threat end)
  assert(skeleton.y > pillar.y - 12)
end)

test('a monster can be crept up on from behind, and not from the front', function(t)
  arena(t)
  local away, facing = lurker('knight', 34), lurker('knight', -100)
  t.step(30)
  t.equal({ away.aware, facing.aware }, { false, true })
end)

test('a monster that has lost the hero gives up', function(t)
  begin_run()
  support.clear_monsters()
  local stairs = support.prop('stairs')
  local monster = Monster('ooze', stairs.x, stairs.y)
  t.wait(function() return monster.mood == 'doubt' end)
  t.equal(monster.aware, false)
end)

test('a knight who misses rings against the wall, and is dazed', function(t)
  local hero = arena(t)
  support.stand_at(t, 70, hero.y)
  local knight = Monster('knight', 150, hero.y)
  t.wait(function() return knight.threat end)
  support.stand_at(t, 250, hero.y)
  t.wait(function() return knight.stance == 'dazed' end)
  t.equal(#level.shots, 8)
end)

test('a barrel hurts all who stand near it', function(t)
  local hero = arena(t)
  Prop('barrel', hero.x + 20, hero.y, 998)
  t.tap('key:j')
  t.step(60)
  lurker('ooze', 45)
  t.step(80)
  t.equal({ run.hearts, run.kills, #level.monsters }, { MAX_HEARTS - 1, 1, 2 })
end)

test('only cards in the hand count', function(t)
  arena(t, 'whetstone', false, false, false, 'glass_heart')
  t.equal({ stats.damage, stats.frailty }, { 3, 1 })
  cards_swap(5, 2)
  level.hero:hurt(level.hero)
  t.equal({ stats.damage, run.hearts }, { 6, MAX_HEARTS - 2 })
end)

local function swing_thrice(t)
  t.press('key:j')
  t.step(70)
  t.release('key:j')
end

local function parry(t)
  Shot('bolt', { x = level.hero.x + 25, y = level.hero.y }, math.pi, 85)
  t.tap('key:j')
end

-- Each leaves a knight, who stands still at a distance, with this much of his 22 health.
for card, case in pairs({
  ember = { distance = 22, health = 16, play = function(t) t.tap('key:j') end },
  long_wick = { distance = 42, health = 20, play = function(t) t.tap('key:j') end },
  cinder_step = { distance = 30, health = 19, play = function(t) t.tap('key:space') end },
  comet = { distance = 110, health = 18, play = swing_thrice },
  mirror = { distance = 110, health = 17, play = parry },
  powder = { distance = 60, health = 18, play = function() lurker('rat', 80):strike(9, 0, 0) end },
}) do
  test('the card ' .. card, function(t)
    local knight = Monster('knight', arena(t, card).x + case.distance, level.hero.y)
    timer_cancel(knight.timer, 'mind')
    case.play(t)
    t.step(240)
    t.equal(knight.health, case.health)
  end)
end

test('a wisp slays by itself', function(t)
  arena(t, 'wisp')
  timer_cancel(lurker('rat', 30).timer, 'mind')
  t.wait(function() return run.kills == 1 end, 400)
end)

test('the phoenix saves the hero once, and death then deletes the run', function(t)
  local hero = arena(t, 'phoenix')
  run.hearts = 1
  hero:hurt(hero)
  t.equal({ run.hearts, run.slots[1] }, { 3, false })
  assert(run_read())
  run.hearts, hero.shielded = 1, false
  hero:hurt(hero)
  t.equal(run_read(), nil)
  t.wait(function() return scene == 'ending' end)
  t.step(90)
  assert(support.widget(t, 'Snuffed Out'))
  t.click('Light another')
  t.equal({ scene, run.hearts }, { 'play', MAX_HEARTS })
end)

test('the queen cannot keep away from a brazier', function(t)
  begin_run()
  run.depth = #FLOORS
  arrive()
  level.hero.shielded = true
  t.press('key:w')
  t.wait(function() return level.boss and level.boss.health > 0 end, 1200)
  t.equal(level_dark_braziers(), 4)
  level.braziers[1]:strike()
  t.wait(function() return level.boss.stance == 'dazed' end, 1200)
  assert(distance_between(level.boss, level.braziers[1]) < 20)
  t.equal(level_dark_braziers(), 4)
end)

test(
  'a monster that stands on the hero does not shut the light in',
  { headless = false },
  function(t)
    local hero = arena(t)
    local function red_of_the_floor()
      t.step(2)
      return (t.pixel(width / 2 - 70, height / 2 + 30))
    end
    curtain.amount, level.timer, notices = 0, timer_new(), {}
    local lit = red_of_the_floor()
    timer_cancel(Monster('knight', hero.light.x, hero.light.y).timer, 'mind')
    t.near(red_of_the_floor(), lit, lit / 10)
  end
)
