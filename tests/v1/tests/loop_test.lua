test_options({ headless = true })

local function once(label)
  return function()
    say(label)()
    return true
  end
end

test('three passes go over the tree, with methods before actions', function(t)
  local a = object():set({ update = say('a'), late_update = say('a-late') }):action(say('act'))
  a:add(object():set({ early_update = say('b-early') }):action(say('b')))
  a:late_action(say('late-act')):early_action(say('early-act')):flow_to(an)
  an:action(say('an'))
  t.step()
  t.equal(said(), 'early-act b-early an a act b a-late late-act')
end)

test('a named action replaces its namesake in place, and only true ends one', function(t)
  local new = once('new')
  local a = object():action('move', say('old')):flow_to(an)
  a:action(function() return say('truthy')() or 1 end):action('move', new)
  a:late_action(function() return a.move == new and say('held')() end)
  t.step(2)
  t.equal({ said(), a.move }, { 'new truthy held truthy' })
end)

test('an action that replaces a finished one survives the sweep', function(t)
  local second = say('second')
  an:action('job', function() return an:action('job', second) and true end)
  t.step(2)
  t.equal({ said(), an.job == second }, { 'second', true })
end)

test('an action runs in this update if its turn is under way or to come', function(t)
  local earlier, adder, later = object():flow_to(an), object():flow_to(an), object():flow_to(an)
  adder:action(function()
    earlier:action(once('earlier'))
    adder:action(once('own'))
    later:action(once('later'))
    return true
  end)
  t.step()
  t.equal(said(), 'own later')
  t.step()
  t.equal(said(), 'earlier')
end)

test('a newcomer is listed at once and first runs next update', function(t)
  an:early_action(function()
    an:add(object('new'):action(say('ran')))
    say(names_of(an:all()))()
    an:add(node('doomed'):kill())
    return true
  end)
  t.step()
  t.equal(said(), 'random timer new doomed')
  t.step()
  t.equal(said(), 'ran')
end)

test("an object that kills itself finishes that phase's actions only", function(t)
  local quitter = object():action(function(self) self:kill() end):flow_to(an)
  quitter:action(say('same phase')):late_action(say('late'))
  t.step()
  t.equal(said(), 'same phase')
end)

test('the sweep visits backwards, and each parent removes first to last', function(t)
  local a = node('a', node('b', node('d'), node('e')), node('c', node('f'))):flow_to(an):kill()
  t.step()
  t.equal(
    { said(), names_of(an.children), a.parent, a.an, an.a },
    { 'f d e b c a', 'random timer' }
  )
end)

test('destroy sees its parent, but neither its children nor removed siblings', function(t)
  local group = node('group', object('x'), object('kept'), object('y'), node('a', node('b')))
  group:add(object('z')):add(object('last')):flow_to(an)
  function group.a:destroy()
    log =
      { self.parent == group, group.a == self, names_of(group.children), #self.children, self.b }
  end
  for _, name in ipairs({ 'x', 'y', 'a', 'z' }) do
    group[name]:kill()
  end
  t.step()
  t.equal({ log, names_of(group.children) }, { { true, true, 'kept a z last', 0 }, 'kept last' })
end)

test("what a destroy kills goes now, unless its parent's removals have passed it", function(t)
  an:add(node('before')):add(object('killer'):kill()):add(node('after', node('inner')))
  function an.killer.destroy()
    an.before:kill()
    an.after:kill()
  end
  t.step()
  t.equal(said(), 'inner after')
  t.step()
  t.equal(said(), 'before')
end)

test('a descendant added after the kill is destroyed first', function(t)
  local late = node('late', node('deeper'))
  node('a'):flow_to(an):kill():add(late)
  t.step()
  t.equal({ said(), late.dead }, { 'deeper late a', true })
end)

test('a replacement keeps the name field through the sweep', function(t)
  local new = node('shield')
  an:add(node('shield')):add(new)
  t.step()
  t.equal({ said(), an.shield == new }, { 'shield', true })
end)

test('a child added twice takes two turns and is destroyed twice', function(t)
  local twice = object():set({ update = say('turn'), destroy = say('gone') })
  an:add(twice):add(twice)
  t.step()
  twice:kill()
  t.step()
  t.equal(said(), 'turn turn gone gone')
  local named = object('named')
  an:add(named):add(named)
  assert(named.dead)
end)

test('a child of two parents is listed under both, and dies with either', function(t)
  local shared = node('shared'):action(say('turn'))
  an:add(node('first', shared)):add(node('second', shared))
  assert(shared.parent == an.second)
  t.step()
  an.first:kill()
  t.step()
  t.equal({ said(), an.second.children }, { 'turn turn shared shared first', {} })
end)

test('a game can wrap update to run ordinary code beside the tree', function(t)
  local update_tree, things = update, { make_entity({ update = say('flat') }) }
  function update(dt)
    update_tree(dt)
    collection_update(things, dt)
  end
  an:action(say('tree'))
  t.step()
  t.equal(said(), 'tree flat')
end)

test('a game can drive the phases and the sweep itself', function(t)
  local a = node('a'):early_action(once('early')):action(say('main')):late_action(say('late'))
  an:add(a)
  function update(dt)
    a:_late_update(dt)
    a:_early_update(dt)
    a:_update(dt)
    an:cleanup()
  end
  t.step(2)
  a:kill()
  t.step()
  t.equal(said(), 'late early main late main a')
end)
