-- Holds each translation against the first language, and the keys in the code against both.
local Reading = require('check.reading')
local host = require('host')
local string_tables = require('check.string_tables')

local sorted, texts = string_tables.sorted, string_tables.texts

---@type Rule
local rule = { name = 'missing-string', needs_framework = true }

---@param entry string|table
---@return table<string, true> marks Its placeholders and the names of its tags, as '{n}' and '[wave]'.
---@return string? unclosed A tag that it closes another number of times than it opens.
local function marks_of(entry)
  local marks, unclosed = {}, nil
  for _, text in pairs(texts(entry)) do
    local plain, depths = text:gsub('{{', ''):gsub('%[%[', ''), {}
    for name in plain:gmatch('{[^{}]*}') do
      marks[name] = true
    end
    for slash, name in plain:gmatch('%[(/?)([^]=]*)') do
      marks['[' .. slash .. name .. ']'] = true
      depths[name] = (depths[name] or 0) + (slash == '' and 1 or -1)
    end
    for name, depth in pairs(depths) do
      if depth ~= 0 and marks['[/' .. name .. ']'] then unclosed = name end
    end
  end
  return marks, unclosed
end

---What would make a translated string show wrongly, or raise as markup.
---@param entry string|table
---@param original string|table
---@return string?
local function misfit(entry, original)
  local known, marks, unclosed = marks_of(original), marks_of(entry)
  local has_tags = (sorted(known)[1] or ''):find('^%[')
  known['{count}'] = known['{count}'] or type(original) == 'table'
  for _, mark in ipairs(sorted(marks)) do
    if not known[mark] and (has_tags or mark:find('^{')) then
      return 'has ' .. mark .. ', which the original has not'
    end
    local closer = '[/' .. mark:sub(2)
    if known[closer] and not marks[closer] then unclosed = mark:sub(2, -2) end
  end
  return unclosed and ('does not pair [%s] with [/%s]'):format(unclosed, unclosed)
end

---The forms that whole numbers up to 200 need, and that a string lacks.
---@param book table
---@param entry string|table
---@return string[]
local function lacking_forms(book, entry)
  local lacking = {}
  for count = 0, type(entry) == 'table' and book.rule and 200 or -1 do
    local form = book.rule(count, 0, 0) or 'other'
    if not entry[count] and not entry[form] then lacking[form] = true end
  end
  return sorted(lacking)
end

---@param book table
---@param first table
---@param note fun(message: string, cure?: string) Without a cure it is only a remark.
local function review(book, first, note)
  local lacking, extra = {}, {}
  for _, key in ipairs(sorted(first.entries)) do
    local holder = book
    while not holder.entries[key] do
      holder = holder.fallback
    end
    local is_dialect = book.code:match('%a*') == first.code:match('%a*')
    if holder == first and not is_dialect then lacking[#lacking + 1] = key end
  end
  for _, key in ipairs(sorted(book.entries)) do
    local entry, original, subject =
      book.entries[key], first.entries[key], ("in %s, '%s' "):format(book.path, key)
    local problem, forms =
      original and book ~= first and misfit(entry, original), lacking_forms(book, entry)
    if not original then extra[#extra + 1] = key end
    if problem then note(subject .. problem, 'compare it with ' .. first.path) end
    if forms[1] then
      note(subject .. 'lacks the plural forms ' .. table.concat(forms, ', '), 'add them')
    end
  end
  if lacking[1] then
    note(
      ('%s lacks %s'):format(book.path, table.concat(lacking, ', ')),
      'translate what ' .. first.path .. ' has'
    )
  end
  if extra[1] then
    note(('%s has what %s has not: %s'):format(book.path, first.path, table.concat(extra, ', ')))
  end
end

function rule.observe(observer)
  string_tables.watch(function(site, books)
    for _, book in ipairs(books) do
      review(
        book,
        books[1],
        function(message, cure)
          observer.note(site, { message = message, cure = cure, step = 0 }, message)
        end
      )
    end
    for key in pairs(books[1].entries) do
      observer.facts[key] = true
    end
  end)
end

---Lines that ran have had their warning.
---@param trial Trial
local function judge_keys_in_code(trial)
  local call, known =
    'strings_(%a+)%s*%([%w_.%s]+,%s*([\'"])([^\'"\\]*)%2%s*[,)]', sorted(trial.facts)
  for _, place in ipairs(trial.sources:search('strings_%a+%s*%(')) do
    for name, _, key in trial.sources:code(place):gmatch(call) do
      if
        (name == 'get' or name == 'markup')
        and not trial.facts[key]
        and not Reading.has_run(trial, place)
      then
        local meant = host.suggest(key, known)
        trial.report(place, {
          message = ("there is no string '%s'"):format(key),
          cure = meant and ("did you mean '%s'?"):format(meant) or 'add it to each language',
        })
      end
    end
  end
end

function rule.judge(trial)
  for _, sign in ipairs(trial.signs) do
    if sign.cure then
      trial.report(sign, { message = sign.message, cure = sign.cure })
    else
      trial.remark(sign, sign.message)
    end
  end
  if next(trial.facts) and not string_tables.find_unreached(trial, 'strings_load%s*%(') then
    judge_keys_in_code(trial)
  end
end

return rule
