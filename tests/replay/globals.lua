-- Every global of a fresh state, and every member of Lua's libraries, by what it can learn from
-- outside. Before you add a name, read its code: whatever it asks of the world or does to it must go
-- through engine/api/core/outside.h.
return {
  -- Their results pass the gate, and a replay leaves the world alone.
  gated = [[
    clipboard_get clipboard_has_text clipboard_set collectgarbage debug.debug dofile engine_get_args
    engine_get_draw_calls engine_get_fps engine_get_frame engine_get_headless engine_get_platform
    engine_get_render_mode engine_get_scale engine_get_stats engine_get_window_size
    engine_is_fullscreen engine_quit engine_record_frame engine_record_start engine_record_stop
    engine_render_save_frame engine_render_setup file:close file:flush file:lines file:read
    file:seek file:setvbuf file:write file_read_string file_write_string gamepad_rumble io.close
    io.flush io.input io.lines io.open io.output io.popen io.read io.stderr io.stdin io.stdout
    io.tmpfile io.write load loadfile math.randomseed music_at_end music_get_position
    music_is_paused music_is_playing os.clock os.date os.execute os.exit os.getenv os.remove
    os.rename os.time os.tmpname os_popen package.config package.searchers package.searchpath
    perf_time require save_delete save_dir save_list save_read save_write shader_load_string
    sound_handle_is_paused sound_handle_is_playing
    engine_get_displays engine_get_languages engine_set_display engine_set_window_scale
    engine_snapshot key_get_label open_url engine_steam_clear_achievement engine_steam_get_achievement
    engine_steam_get_stat engine_steam_name engine_steam_running engine_steam_set_achievement
    engine_steam_set_rich_presence engine_steam_set_stat engine_steam_store_stats
  ]],
  -- They read what the events of each step, which pass the gate, have added up to.
  input = [[
    gamepad_get_axis gamepad_get_stick gamepad_is_connected gamepad_list input_analog_vector
    input_any_pressed input_get_axis input_get_captured input_get_hold_duration input_get_last_type
    input_get_pressed_action input_get_vector input_has_focus input_repeated input_strength
    input_text is_down is_pressed is_released key_is_down key_is_pressed key_is_released mouse_delta
    mouse_is_down mouse_is_pressed mouse_is_released mouse_position mouse_wheel
    engine_get_drops engine_get_typed_text engine_is_closing engine_refuse_closing engine_was_hidden
    engine_window_focused gamepad_get_kind input_composition is_repeated touch_list
  ]],
  -- They would differ between machines or runs, and have been made not to.
  pinned = [[
    font_get_ascent font_get_char_width font_get_glyph_metrics font_get_height font_get_text_width
    math.acos math.asin math.atan math.cos math.exp math.log math.random math.sin math.tan next
    os.setlocale package.cpath package.loadlib package.path pairs string.find string.format
    string.gmatch string.gsub string.lower string.match string.upper table.sort tonumber tostring
  ]],
  -- They read files that belong to the game, as its code does. A replay needs the same ones.
  assets = [[
    engine_set_icon font_load music_get_duration music_load set_draw_shader shader_load_file
    mouse_set_cursor sound_load spritesheet_load texture_load texture_load_fit
  ]],
  -- They change what a player sees, and tell the game nothing. A rewind does not repeat them.
  shown = [[
    engine_set_fullscreen engine_set_integer_scale engine_set_title engine_set_vsync
    mouse_set_grabbed mouse_set_visible physics_debug_events print warn
  ]],
  -- The manual names them among what a replay cannot repeat.
  unpromised = [[
    debug.gethook debug.getregistry debug.upvalueid engine_init string.pack string.packsize
    string.unpack
  ]],
  -- They depend on their arguments and on the game's own state alone.
  pure = [[
    _G _VERSION assert audio_bus_create audio_bus_get_volume audio_bus_set_volume
    audio_set_master_pitch audio_set_master_volume coroutine.close coroutine.create
    coroutine.isyieldable coroutine.resume coroutine.running coroutine.status coroutine.wrap
    coroutine.yield debug.getinfo debug.getlocal debug.getmetatable debug.getupvalue
    debug.getuservalue debug.setcstacklimit debug.sethook debug.setlocal debug.setmetatable
    debug.setupvalue debug.setuservalue debug.traceback debug.upvaluejoin engine_get_dt
    engine_get_height engine_get_step engine_get_time engine_get_time_scale engine_get_unscaled_dt
    engine_get_width engine_set_game_size engine_set_headless engine_set_identity
    engine_set_quit_on_escape engine_set_render_uncapped engine_set_resizable engine_set_scale
    engine_set_time_scale error font_unload get_draw_shader get_filter_mode getmetatable input_bind
    input_bind_all input_bind_chord input_bind_hold input_bind_sequence input_get_bindings
    input_get_controls input_inject input_inject_mouse input_set_bindings input_set_deadzone
    input_start_capture input_stop_capture input_unbind input_unbind_all io.type ipairs json_decode
    json_encode layer_apply_bloom layer_apply_blur layer_apply_crt layer_apply_dissolve
    layer_apply_lights layer_apply_outline layer_apply_palette layer_apply_shader layer_apply_shadow
    layer_apply_vignette layer_arc layer_capsule layer_capsule_line layer_circle layer_circle_line
    layer_clear layer_clip_pop layer_clip_push layer_create layer_draw layer_draw_from
    layer_draw_glyph layer_draw_layer layer_draw_spritesheet_frame layer_draw_text
    layer_draw_texture layer_ellipse layer_ellipse_line layer_get_size layer_get_texture layer_line
    layer_mesh layer_pie layer_pie_line layer_polygon layer_polygon_line layer_polyline layer_pop
    layer_push layer_rectangle layer_rectangle_gradient_h layer_rectangle_gradient_v
    layer_rectangle_line layer_render layer_reset_effects layer_resize layer_rounded_rectangle
    layer_rounded_rectangle_line layer_set_blend_mode layer_shader_set_array layer_shader_set_float
    layer_shader_set_int layer_shader_set_matrix layer_shader_set_texture layer_shader_set_vec2
    layer_shader_set_vec3 layer_shader_set_vec4 layer_snap layer_sprite_part layer_sprites
    layer_stencil_mask layer_stencil_off layer_stencil_test layer_stencil_test_inverse layer_triangle
    layer_triangle_line layer_triangles math.abs math.ceil math.deg math.floor math.fmod math.huge
    math.max math.maxinteger math.min math.mininteger math.modf math.pi math.rad math.sqrt
    math.tointeger math.type math.ult music_crossfade music_get_volume music_pause music_play
    audio_bus_is_paused audio_bus_pause audio_bus_resume audio_bus_set_lowpass audio_set_listener
    music_set_bus sound_handle_set_position
    music_resume music_seek music_set_volume music_stop music_unload noise os.difftime
    package.loaded package.preload pcall physics_add_box physics_add_capsule physics_add_chain
    physics_add_circle physics_add_polygon physics_apply_angular_impulse physics_apply_force
    physics_apply_force_at physics_apply_impulse physics_apply_impulse_at physics_apply_torque
    physics_body_is_valid physics_boxcast physics_capsulecast physics_circlecast physics_create_body
    physics_create_distance_joint physics_create_mouse_joint physics_create_prismatic_joint
    physics_create_revolute_joint physics_create_weld_joint physics_debug_draw
    physics_destroy_body physics_destroy_joint physics_disable_collision
    physics_distance_joint_set_length physics_distance_joint_set_length_range
    physics_distance_joint_set_spring physics_enable_collision physics_enable_hit
    physics_enable_sensor physics_get_angle physics_get_angular_velocity physics_get_body_count
    physics_get_body_type physics_get_collision_begin physics_get_collision_end physics_get_hit
    physics_get_mass physics_get_position physics_get_sensor_begin physics_get_sensor_end
    physics_get_shapes_geometry physics_get_touching physics_get_user_data physics_get_velocity
    physics_init physics_is_awake physics_joint_get_anchors physics_joint_get_angle
    physics_joint_get_force physics_joint_get_translation physics_joint_is_valid
    physics_joint_set_limits physics_joint_set_motor physics_joint_set_target physics_query_aabb
    physics_query_box physics_query_capsule physics_query_circle physics_query_nearest
    physics_query_point physics_query_polygon physics_raycast physics_raycast_all
    physics_register_tag physics_reset physics_set_angle physics_set_angular_damping
    physics_set_angular_velocity physics_set_awake physics_set_bullet physics_set_center_of_mass
    physics_set_enabled physics_set_fixed_rotation physics_set_gravity physics_set_gravity_scale
    physics_set_hit_threshold physics_set_linear_damping physics_set_meter_scale
    physics_set_position physics_set_transform physics_set_user_data physics_set_velocity
    physics_shape_destroy physics_shape_get_body physics_shape_get_density
    physics_shape_get_friction physics_shape_get_restitution physics_shape_is_valid
    physics_shape_set_density physics_shape_set_filter_group physics_shape_set_friction
    physics_shape_set_restitution physics_tags_collide random_angle random_bool random_choice
    random_choices random_create random_float random_float_01 random_get_seed random_int
    random_normal random_seed random_sign random_weighted rawequal rawget rawlen rawset rgba select
    random_get_state random_set_state replay_ignore
    set_filter_mode setmetatable shader_destroy shader_set_array_immediate
    shader_set_float_immediate shader_set_int_immediate shader_set_matrix_immediate
    shader_set_vec2_immediate shader_set_vec3_immediate shader_set_vec4_immediate sound_get_path
    sound_handle_pause sound_handle_resume sound_handle_seek sound_handle_set_looping
    sound_handle_set_pan sound_handle_set_pitch sound_handle_set_volume sound_handle_stop sound_play
    sound_play_handle sound_set_bus sound_set_voice_limit sound_set_volume sound_unload
    spritesheet_get_frame_height spritesheet_get_frame_width spritesheet_get_total_frames
    spritesheet_unload string.byte string.char string.dump string.len string.rep string.reverse
    string.sub table.concat table.insert table.move table.pack table.remove table.unpack
    texture_create texture_get_height texture_get_width texture_unload texture_update timing_resync
    type utf8.char utf8.charpattern utf8.codepoint utf8.codes utf8.len utf8.offset visible_polygon
    xpcall
  ]],
}
