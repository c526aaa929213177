---@meta
-- Random numbers and noise. The shared generator gives the same numbers on every launch until it
-- is seeded, by `random_seed` or `--seed`. It is separate from Lua's `math.random`.

---A sequence of random numbers of its own.
---@class Generator: userdata

---Makes a generator. The same seed gives the same numbers on every platform.
---@param seed integer
---@return Generator
function random_create(seed) end

---Starts a generator afresh from a seed.
---@param seed integer
---@param rng? Generator Default: the shared one.
function random_seed(seed, rng) end

---The seed that a generator was last given, or 0.
---@param rng? Generator Default: the shared one.
---@return integer
function random_get_seed(rng) end

---Where a generator has got to, as a short line of text for a save.
---@param rng? Generator Default: the shared one.
---@return string
function random_get_state(rng) end

---Makes a generator go on from a state, with the same numbers on every platform and in every later
---version. A damaged state raises, and changes nothing.
---@param state string From `random_get_state`, of any generator.
---@param rng? Generator Default: the shared one.
function random_set_state(state, rng) end

---A number from 0 to 1, both included.
---@param rng? Generator Default: the shared one.
---@return number
function random_float_01(rng) end

---An angle from 0 to 2π.
---@param rng? Generator Default: the shared one.
---@return number
function random_angle(rng) end

---A number from `min` to `max`, both included.
---@param min number
---@param max number
---@param rng? Generator Default: the shared one.
---@return number
function random_float(min, max, rng) end

---An integer from `min` to `max`, both included. They may come in either order.
---@param min integer
---@param max integer
---@param rng? Generator Default: the shared one.
---@return integer
function random_int(min, max, rng) end

---True with a chance given in percent.
---Beware: the chance is in percent, so 0.5 is one in 200.
---@param chance? number From 0 to 100. Default 50.
---@param rng? Generator Default: the shared one.
---@return boolean
---@overload fun(rng: Generator): boolean
function random_bool(chance, rng) end

---1 with a chance given in percent, and otherwise -1.
---@param chance? number From 0 to 100. Default 50.
---@param rng? Generator Default: the shared one.
---@return integer
---@overload fun(rng: Generator): integer
function random_sign(chance, rng) end

---A number from a bell curve.
---@param mean? number Default 0.
---@param deviation? number The standard deviation. Default 1.
---@param rng? Generator Default: the shared one.
---@return number
---@overload fun(rng: Generator): number
---@overload fun(mean: number, rng: Generator): number
function random_normal(mean, deviation, rng) end

---An element of an array, or nil if it is empty.
---@generic T
---@param list T[]
---@param rng? Generator Default: the shared one.
---@return T
function random_choice(list, rng) end

---A new array of elements from different places of an array.
---@generic T
---@param list T[]
---@param count integer At most `#list` are picked.
---@param rng? Generator Default: the shared one.
---@return T[]
function random_choices(list, count, rng) end

---An index into an array of weights, each as likely as its weight. It is 1 if nothing has any
---weight, and nil if the array is empty.
---Beware: it gives an index, not an element.
---@param weights number[]
---@param rng? Generator Default: the shared one.
---@return integer
function random_weighted(weights, rng) end

---Smooth Perlin noise, from about -1 to 1. It is 0 at whole coordinates, repeats every 256, and
---does not depend on any seed.
---@param x number
---@param y? number Default 0.
---@param z? number Default 0.
---@return number
function noise(x, y, z) end
