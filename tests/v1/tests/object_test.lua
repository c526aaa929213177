test_options({ headless = true })

test('classes inherit methods and metamethods', function(t)
  local animal = object:extend()
  function animal:new(legs) object.new(self, 'animal').legs = legs end
  function animal:__tostring() return self.legs .. ' legs' end
  local bird = animal:extend()
  function bird:new() bird.super.new(self, 2) end
  local robin = bird()
  t.equal({ tostring(robin), robin.name, robin.dead }, { '2 legs', 'animal', false })
  t.equal({ robin.children, robin.tags, robin.parent }, { {}, {} })
  t.equal({ robin:is_a(bird), robin:is_a(object), animal(4):is_a(bird) }, { true, true, false })
end)

test('objects and entities share one sequence of ids', function(t)
  local first = object().id
  t.equal({ make_entity({}).id, object().id, entities[first] }, { first + 1, first + 2 })
end)

test('add wires names both ways, and kills a namesake', function()
  local hero, old, new = object('hero'), object('shield'), object('shield')
  assert(hero:add(old) == hero and hero.shield == old and old.hero == hero and old.parent == hero)
  assert(new:flow_to(hero) == new and hero.shield == new and old.dead and not new.dead)
end)

test('all lists descendants in pre-order, dead ones too, and filters by tag alone', function(t)
  local a = node('a', node('b', node('d'):tag('x', 'y')), node('x'), node('c'):tag('x'))
  a.b:kill()
  t.equal({ names_of(a:all()), names_of(a:all('x')) }, { 'b d x c', 'd c' })
  t.equal({ a.c:is('c'), a.c:is('x'), a.c:is('y'), object():is(nil) }, { true, true, false, false })
end)

test('set and build chain', function(t)
  t.equal(object():set({ x = 2 }):build(function(self) self.x = self.x * 3 end).x, 6)
end)

test('kill marks, fires links, then marks descendants, and removes nothing', function(t)
  local a = node('a', node('b')):flow_to(an)
  object():link(a, function() log = { a.dead, a.b.dead } end)
  a:kill()
  t.equal({ log, a.b.dead, a.b._dead, an.a == a }, { { true, false }, true, true, true })
end)

test('kill with a tag takes the object if it has it, or else its descendants that do', function(t)
  local a = node('a', node('b'):tag('weak'), node('c')):tag('strong')
  a:kill('weak')
  t.equal({ a.dead, a.b.dead, a.c.dead }, { false, true, false })
  t.equal(a:kill('strong').c.dead, true)
end)

test('links fire in order, on each kill, for the living', function(t)
  local target = object():flow_to(an)
  local follower, holder = object():link(target), object():link('prey', target)
  object():link(target, say('first'))
  object():link(target, say('dead')):kill()
  object():link(target, say('second'))
  assert(holder.prey == target)
  target:kill():kill()
  t.equal(
    { said(), follower.dead, holder.dead, holder.prey },
    { 'first second first second', true, false }
  )
end)

test('links do not fire for a death through an ancestor, or after the sweep', function(t)
  local a = node('a', node('b')):flow_to(an)
  local b = a.b
  object():link(b, say('link'))
  a:kill()
  t.step()
  object():link(b, say('late link'))
  b:kill()
  t.equal(said(), 'b a')
end)

test('a link does not keep a swept owner alive', function(t)
  local target, owners = object():flow_to(an), setmetatable({}, { __mode = 'k' })
  owners[object():flow_to(an):link(target):kill()] = true
  t.step(2)
  collectgarbage()
  t.equal(next(owners), nil)
end)

test('mistakes name their cure', function(t)
  local a = node('a', node('b'))
  t.raises(function() a.b:add(a) end, 'this object or its ancestor')
  t.raises(function() a:add({}) end, "object:add: argument 'child' must be an object")
  t.raises(function() a.kill() end, 'call methods with a colon')
  t.raises(function() a:action('name') end, "argument 'fn' must be a function")
  t.raises(function() an.slow(0.5) end, 'call it with a colon')
  local forgetful = object:extend()
  function forgetful:new() self:add(timer()) end
  t.raises(forgetful, 'object.new(self)')
end)
