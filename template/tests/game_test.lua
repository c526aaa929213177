-- Each test starts with a fresh game. A second is 120 steps.

test('walking into a coin scores, and another appears', function(t)
  local first = coins[1]
  entities[player_id].collider:set_position(first.x - 25, first.y)
  t.press('key:right')
  t.wait(function() return score == 1 end, 120)
  t.step(2)
  t.equal(#coins, 1)
  assert(coins[1] ~= first)
end)

test('a player who stands still is caught, and space starts again', function(t)
  t.wait(function() return not entities[player_id] end, 30 * 120)
  t.tap('key:space')
  t.step(2)
  assert(entities[player_id])
  t.equal(#seekers, 0)
end)
