-- What we know of languages: their codes, their directions and their plural rules, which are those
-- of Unicode's CLDR.
local ipairs, tonumber, tostring, abs, floor = ipairs, tonumber, tostring, math.abs, math.floor

local languages = {}

---Takes a number's whole part, its decimals as a number, and how many those are.
---@alias PluralRule fun(i: number, f: number, digits: integer): string|false|nil

---@param n number
---@param digit integer
---@return boolean
local function ends_in(n, digit) return n % 10 == digit and n % 100 // 10 ~= 1 end

---@param n number
---@return boolean
local function ends_in_2_to_4(n) return ends_in(n, 2) or ends_in(n, 3) or ends_in(n, 4) end

---@type PluralRule
local function just_one(i, f) return i == 1 and f == 0 and 'one' end

---@type PluralRule
local function millions(i, f) return f == 0 and i > 0 and i % 1000000 == 0 and 'many' end

---By the languages that have them. Where one gives nothing, the form is 'other'.
---@type table<string, PluralRule>
-- stylua: ignore
local FAMILIES = {
  ['id ja km ko lo ms my th vi yue zh'] = function() return nil end,
  ['af az bg de el en eo et eu fi gl hu ka kk ky ml mn nb ne nl nn no sq sv sw ta te tr ur uz'] = just_one,
  ['ca es it pt-pt'] = function(i, f) return just_one(i, f, 0) or millions(i, f, 0) end,
  ['fr pt'] = function(i, f) return i < 2 and 'one' or millions(i, f, 0) end,
  ['am bn fa gu hi kn zu'] = function(i, f) return (i == 0 or i == 1 and f == 0) and 'one' end,
  hy = function(i) return i < 2 and 'one' end,
  da = function(i, f) return (i == 1 or i == 0 and f > 0) and 'one' end,
  ['is mk'] = function(i, f) return ends_in(f > 0 and f or i, 1) and 'one' end,
  ['fil tl'] = function(i, f)
    local last = (f > 0 and f or i) % 10
    return last ~= 4 and last ~= 6 and last ~= 9 and 'one'
  end,
  ['be ru uk'] = function(i, f)
    return f == 0 and (ends_in(i, 1) and 'one' or ends_in_2_to_4(i) and 'few' or 'many')
  end,
  pl = function(i, f) return f == 0 and (i == 1 and 'one' or ends_in_2_to_4(i) and 'few' or 'many') end,
  ['bs hr sr'] = function(i, f)
    local n = f > 0 and f or i
    return ends_in(n, 1) and 'one' or ends_in_2_to_4(n) and 'few'
  end,
  ['cs sk'] = function(i, f) return f > 0 and 'many' or i == 1 and 'one' or i >= 2 and i <= 4 and 'few' end,
  sl = function(i, f) return f > 0 and 'few' or i % 100 == 1 and 'one' or i % 100 == 2 and 'two'
    or (i % 100 == 3 or i % 100 == 4) and 'few' end,
  lt = function(i, f)
    return f > 0 and 'many' or ends_in(i, 1) and 'one' or i % 10 >= 2 and i % 100 // 10 ~= 1 and 'few'
  end,
  lv = function(i, f, digits)
    local n, is_teen = f > 0 and f or i, f == 0 and i % 100 // 10 == 1 or digits == 2 and f // 10 == 1
    return (n % 10 == 0 or is_teen) and 'zero' or n % 10 == 1 and 'one'
  end,
  ro = function(i, f) return just_one(i, f, 0) or (f > 0 or i == 0 or i % 100 >= 1 and i % 100 <= 19) and 'few' end,
  he = function(i, f) return f > 0 and i == 0 and 'one' or f == 0 and (i == 1 and 'one' or i == 2 and 'two') end,
  ar = function(i, f)
    return f == 0 and (i == 0 and 'zero' or i == 1 and 'one' or i == 2 and 'two'
      or i % 100 >= 11 and 'many' or i % 100 >= 3 and 'few')
  end,
  ga = function(i, f)
    return f == 0 and i > 0 and i <= 10 and (i == 1 and 'one' or i == 2 and 'two' or i <= 6 and 'few' or 'many')
  end,
  cy = function(i, f)
    return f == 0 and (i == 0 and 'zero' or i == 1 and 'one' or i == 2 and 'two'
      or i == 3 and 'few' or i == 6 and 'many')
  end,
}

local RULES = {}
for codes, rule in pairs(FAMILIES) do
  for code in codes:gmatch('%S+') do
    RULES[code] = rule
  end
end

local RIGHT_TO_LEFT = ' ar ckb dv fa he ps sd ug ur yi '
local OLDER_CODES = { iw = 'he', ['in'] = 'id', no = 'nb' }
local TRADITIONAL = { tw = true, hk = true, mo = true }

---One spelling for each: 'pt_BR.UTF-8' gives 'pt-br', and 'zh-TW' gives 'zh-hant-tw'.
---@param code string
---@return string
local function canonical(code)
  local base, rest = code:lower():gsub('_', '-'):match('^(%a*)([%w-]*)')
  if base == 'zh' and not rest:find('^%-han') then
    rest = (TRADITIONAL[rest:sub(2)] and '-hant' or '-hans') .. rest
  end
  return (OLDER_CODES[base] or base) .. rest
end

---How many parts two codes begin with alike, less a little for each further part of the second.
---@param wanted string
---@param offered string
---@return number
function languages.likeness(wanted, offered)
  local ours, score, at = canonical(wanted) .. '-', 0, 1
  for part in (canonical(offered) .. '-'):gmatch('.-%-') do
    local agrees = ours:sub(at, at + #part - 1) == part
    score, at = score + (agrees and 1 or -0.01), agrees and at + #part or #ours + 1
  end
  return score
end

---The place of the code that best serves a player who reads `wanted`.
---@param wanted string
---@param codes string[]
---@return integer?
function languages.closest(wanted, codes)
  local best, most = nil, 0
  for i, code in ipairs(codes) do
    local score = languages.likeness(wanted, code)
    if score > most then
      best, most = i, score
    end
  end
  return best
end

---@param code string
---@return boolean
function languages.is_right_to_left(code)
  local full = canonical(code)
  local is_usually = RIGHT_TO_LEFT:find(' ' .. full:match('%a*') .. ' ', 1, true)
  return (full:find('-arab', 1, true) or is_usually and not full:find('-latn', 1, true)) and true
    or false
end

---@param code string
---@return PluralRule? rule Nil for a language that we do not know.
function languages.plural_rule(code)
  local full = canonical(code)
  return RULES[full] or RULES[full:match('%a*')]
end

---The form for a number as `tostring` shows it, except that 1.0 counts as 1.
---@param rule? PluralRule
---@param count number
---@return string
function languages.plural_form(rule, count)
  count = abs(count + 0.0)
  local decimals = count % 1 > 0 and (tostring(count):match('%.(%d+)$') or '5') or ''
  return rule and rule(floor(count), tonumber(decimals) or 0, #decimals) or 'other'
end

return languages
