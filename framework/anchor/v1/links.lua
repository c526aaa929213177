-- Links between objects of the tree. Both ends list a link, so that either can let go of the other.
local ipairs, delete = ipairs, array.delete

local NONE = {}

local links = {}

---@param owner TreeObject
---@param target TreeObject
---@param fn? function
function links.add(owner, target, fn)
  if owner._swept or target._swept then return end
  local link = { owner = owner, target = target, fn = fn }
  owner._links_out, target._links_in = owner._links_out or {}, target._links_in or {}
  owner._links_out[#owner._links_out + 1] = link
  target._links_in[#target._links_in + 1] = link
end

---@param target TreeObject
function links.fire(target)
  local incoming = target._links_in or NONE
  for i = 1, #incoming do
    local owner, fn = incoming[i].owner, incoming[i].fn
    if not owner.dead then (fn or owner.kill)(owner) end
  end
end

---Ends, for good, all links to and from an object.
---@param node TreeObject
function links.sever(node)
  local outgoing, incoming = node._links_out or NONE, node._links_in or NONE
  node._swept, node._links_out, node._links_in = true, nil, nil
  for _, link in ipairs(outgoing) do
    delete(link.target._links_in or NONE, link)
  end
  for _, link in ipairs(incoming) do
    delete(link.owner._links_out or NONE, link)
  end
end

return links
