---@meta
-- Particles: sparks, smoke and debris by the thousand, moved and drawn in C.

---A number, or `{low, high}` for a random value between the two.
---@alias ParticleRange number|number[]

---How particles are born, move and look. Units are pixels, seconds and radians.
---@class ParticleSettings
---@field life? ParticleRange Default 1.
---@field speed? ParticleRange Default 0.
---@field angle? number The middle of the fan of directions. Default 0, to the right.
---@field spread? number The whole width of the fan. Default 2π, all round.
---@field radius? number They are born anywhere in a disc of this radius. Default 0.
---@field width? number They are born anywhere in a box of this width, centred. Default 0.
---@field height? number That box's height. Default 0.
---@field rotation? ParticleRange The first angle of a square or sprite. Default 0.
---@field spin? ParticleRange Radians a second. Default 0.
---@field scale? ParticleRange Multiplies all of one particle's `sizes`. Default 1.
---@field gravity_x? number Pixels a second, gained each second. Default 0.
---@field gravity_y? number Likewise, and positive downward. Default 0.
---@field drag? number Each second divides the speed by e to this power. Default 0.
---@field colors? AnyColor[] Spread evenly over a life and blended. Default white.
---@field sizes? number[] Likewise: a shape's width (default 4), or a sprite's scale (default 1).
---@field shape? 'circle'|'square'|'line' Default 'circle'.
---@field trail? number A line reaches back over this many seconds of flight. Default 0.03.
---@field sprite? Image|Spritesheet Drawn in place of a shape. A sheet plays once over a life.
---@field frames? integer|integer[] The frame, or `{first, last}`, that a sheet plays. Default all.
---@field aligned? boolean Squares and sprites turn so that their right side leads.
---@field seed? integer Of the system's own generator. By default 1 for the first system, and so on.

---A particle system. Every setting but `seed` may be changed at any time.
---@class Particles: ParticleSettings
---@field count integer How many particles are alive. Only to be read.
---@field handle userdata

---Makes a particle system from a shallow copy of the settings. Free it with `particles_destroy`.
---@param settings? ParticleSettings
---@return Particles
function particles_new(settings) end

---Adds particles at a point. Fractions add up over the calls, so `50 * dt` makes 50 a second.
---It raises if the system would hold more than 4,000,000.
---@param particles Particles
---@param x number
---@param y number
---@param count? number Default 1.
---@param angle? number Replaces the setting of that name, for these particles.
---@param tint? AnyColor Multiplies `colors`, for these particles.
function particles_emit(particles, x, y, count, angle, tint) end

---Moves and ages the particles, and removes those whose life is over.
---@param particles Particles
---@param dt number
function particles_update(particles, dt) end

---Reads one particle, counting from the oldest. Gives nothing outside 1 to `particles.count`.
---@param particles Particles
---@param index integer
---@return number? x
---@return number? y
---@return number? vx
---@return number? vy
---@return number? age The share of its life that has passed, from 0 to 1.
function particles_get(particles, index) end

---Removes all the particles. The system can still be used.
---@param particles Particles
function particles_clear(particles) end

---Frees the system. Repeating this is harmless; any other use of it then raises.
---@param particles Particles
function particles_destroy(particles) end

---Draws the particles, oldest first, under the layer's transform and blend mode.
---@param layer AnyLayer
---@param particles Particles
function layer_particles(layer, particles) end
