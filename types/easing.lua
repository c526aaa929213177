---@meta
-- Easing curves for tweens. Each takes `t` from 0 to 1, and gives exactly 0 and 1 at the ends.

---No easing: gives `t` back.
---@param t number
---@return number
function math.linear(t) end

---Another name for `math.linear`.
---@param t number
---@return number
function math.linear_in(t) end

---Another name for `math.linear`.
---@param t number
---@return number
function math.linear_out(t) end

---Another name for `math.linear`.
---@param t number
---@return number
function math.linear_in_out(t) end

---Another name for `math.linear`.
---@param t number
---@return number
function math.linear_out_in(t) end

---Eases in with a square.
---@param t number
---@return number
function math.quad_in(t) end

---Eases out with a square.
---@param t number
---@return number
function math.quad_out(t) end

---Eases in, then out, with a square.
---@param t number
---@return number
function math.quad_in_out(t) end

---Eases out, then in, with a square.
---@param t number
---@return number
function math.quad_out_in(t) end

---Eases in with a cube.
---@param t number
---@return number
function math.cubic_in(t) end

---Eases out with a cube.
---@param t number
---@return number
function math.cubic_out(t) end

---Eases in, then out, with a cube.
---@param t number
---@return number
function math.cubic_in_out(t) end

---Eases out, then in, with a cube.
---@param t number
---@return number
function math.cubic_out_in(t) end

---Eases in with a fourth power.
---@param t number
---@return number
function math.quart_in(t) end

---Eases out with a fourth power.
---@param t number
---@return number
function math.quart_out(t) end

---Eases in, then out, with a fourth power.
---@param t number
---@return number
function math.quart_in_out(t) end

---Eases out, then in, with a fourth power.
---@param t number
---@return number
function math.quart_out_in(t) end

---Eases in with a fifth power.
---@param t number
---@return number
function math.quint_in(t) end

---Eases out with a fifth power.
---@param t number
---@return number
function math.quint_out(t) end

---Eases in, then out, with a fifth power.
---@param t number
---@return number
function math.quint_in_out(t) end

---Eases out, then in, with a fifth power.
---@param t number
---@return number
function math.quint_out_in(t) end

---Eases in with a sine wave.
---@param t number
---@return number
function math.sine_in(t) end

---Eases out with a sine wave.
---@param t number
---@return number
function math.sine_out(t) end

---Eases in, then out, with a sine wave.
---@param t number
---@return number
function math.sine_in_out(t) end

---Eases out, then in, with a sine wave.
---@param t number
---@return number
function math.sine_out_in(t) end

---Eases in with a circular arc.
---@param t number
---@return number
function math.circ_in(t) end

---Eases out with a circular arc.
---@param t number
---@return number
function math.circ_out(t) end

---Eases in, then out, with a circular arc.
---@param t number
---@return number
function math.circ_in_out(t) end

---Eases out, then in, with a circular arc.
---@param t number
---@return number
function math.circ_out_in(t) end

---Eases in with an exponential.
---@param t number
---@return number
function math.expo_in(t) end

---Eases out with an exponential.
---@param t number
---@return number
function math.expo_out(t) end

---Eases in, then out, with an exponential.
---@param t number
---@return number
function math.expo_in_out(t) end

---Eases out, then in, with an exponential.
---@param t number
---@return number
function math.expo_out_in(t) end

---Eases in with a small overshoot.
---@param t number
---@return number
function math.back_in(t) end

---Eases out with a small overshoot.
---@param t number
---@return number
function math.back_out(t) end

---Eases in, then out, with a small overshoot.
---@param t number
---@return number
function math.back_in_out(t) end

---Eases out, then in, with a small overshoot.
---@param t number
---@return number
function math.back_out_in(t) end

---Eases in with a springy wobble.
---@param t number
---@return number
function math.elastic_in(t) end

---Eases out with a springy wobble.
---@param t number
---@return number
function math.elastic_out(t) end

---Eases in, then out, with a springy wobble.
---@param t number
---@return number
function math.elastic_in_out(t) end

---Eases out, then in, with a springy wobble.
---@param t number
---@return number
function math.elastic_out_in(t) end

---Eases in with the hops of a ball.
---@param t number
---@return number
function math.bounce_in(t) end

---Eases out with the hops of a ball.
---@param t number
---@return number
function math.bounce_out(t) end

---Eases in, then out, with the hops of a ball.
---@param t number
---@return number
function math.bounce_in_out(t) end

---Eases out, then in, with the hops of a ball.
---@param t number
---@return number
function math.bounce_out_in(t) end
