test('a star that falls into the basket is counted, and bodies do not pile up', function(t)
  t.wait(function() return t.texts()[1] == 'Caught: 1' end, 3000)
  assert(physics_get_body_count() <= 8)
end)
