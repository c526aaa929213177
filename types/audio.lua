---@meta
-- Audio: sounds, music and their volumes. What is heard is the square of all the volumes that apply multiplied
-- together, so that 0.5 sounds about half as loud. Every volume and pitch starts at 1.

---A sound, decoded in memory.
---@class Sound: userdata

---A music track, decoded as it plays.
---@class Music: userdata

---@class SoundOptions
---@field x? number With `y`, its position in the world; see `audio_set_listener`.
---@field y? number
---@field range? number The distance at which it falls silent, in place of the listener's.
---@field pan? number From -1, left, to 1, right. The default is 0.
---@field bus? string In place of the sound's own bus.
---@field loop? boolean
---@field fade? number Seconds over which it fades in.

---Loads a WAV, Ogg Vorbis, FLAC or MP3 file as a sound. Raises if it is missing, damaged or over 256 MB when decoded.
---Beware: unlike `image_load`, it takes no name and stores nothing.
---@param path string
---@return Sound
function sound_load(path) end

---Frees a sound. Its voices stop, and using it again is an error.
---@param sound Sound
function sound_unload(sound) end

---Gives the path that a sound was loaded from.
---@param sound Sound? Nil gives ''.
---@return string
function sound_get_path(sound) end

---Plays a sound, on top of any that are playing. Past 512 voices, the oldest fades out.
---Beware: a nil sound is silent, and no error.
---@param sound Sound? Nil plays nothing.
---@param volume? number The default is 1.
---@param pitch? number Playback speed: 2 is an octave up. The default is 1; 0 or less is ignored.
---@param options? SoundOptions
function sound_play(sound, volume, pitch, options) end

---Plays a sound as `sound_play` does, and gives its voice for the `sound_handle_` calls. Those ignore a voice that has
---finished.
---@param sound Sound?
---@param volume? number
---@param pitch? number
---@param options? SoundOptions
---@return integer voice -1 if nothing plays, as is always so when headless.
function sound_play_handle(sound, volume, pitch, options) end

---Sets the volume of all sounds, those playing included. Music is not affected.
---@param volume number
---@param fade? number Seconds that the change takes. The default is 0.
function sound_set_volume(volume, fade) end

---Chooses the bus on which a sound plays from now on.
---@param sound Sound
---@param bus? string A name given to `audio_bus_create`, or nil for none.
function sound_set_bus(sound, bus) end

---Limits how many voices of a sound play at once. One more makes the oldest fade out.
---@param sound Sound
---@param limit? integer From 1 to 512; nil lifts the limit.
function sound_set_voice_limit(sound, limit) end

---Replaces the volume of a voice.
---@param voice integer
---@param volume number
---@param fade? number Seconds that the change takes. The default is 0.
function sound_handle_set_volume(voice, volume, fade) end

---Replaces the pitch of a voice.
---@param voice integer
---@param pitch number 0 or less is ignored.
function sound_handle_set_pitch(voice, pitch) end

---Moves a voice between the speakers.
---@param voice integer
---@param pan number From -1, left, to 1, right.
function sound_handle_set_pan(voice, pan) end

---Makes a voice repeat without a gap, or lets it play to its end.
---@param voice integer
---@param looping boolean
function sound_handle_set_looping(voice, looping) end

---Stops a voice, without a click.
---@param voice integer
---@param fade? number Seconds over which it fades out. The default is 0.
function sound_handle_stop(voice, fade) end

---Holds a voice where it is, without a click. Its fades wait too.
---@param voice integer
function sound_handle_pause(voice) end

---Lets a paused voice go on.
---@param voice integer
function sound_handle_resume(voice) end

---Moves a voice to a time in its sound, without a click. A paused one stays paused.
---@param voice integer
---@param seconds number Past the end, a loop goes round and any other voice finishes.
function sound_handle_seek(voice, seconds) end

---Tells whether a voice has not finished, and is neither stopped nor paused.
---@param voice integer
---@return boolean
function sound_handle_is_playing(voice) end

---Tells whether a voice is paused.
---@param voice integer
---@return boolean
function sound_handle_is_paused(voice) end

---Sets the volume of everything: sounds and music.
---@param volume number
---@param fade? number Seconds that the change takes. The default is 0.
function audio_set_master_volume(volume, fade) end

---Multiplies the pitch of all sounds and music, those playing included, as for slow motion.
---@param pitch number 0 or less is ignored.
function audio_set_master_pitch(pitch) end

---Makes a bus: a named group of sounds with a volume of its own. One that exists stays as it is.
---@param name string
function audio_bus_create(name) end

---Sets the volume of a bus, for the sounds playing on it too.
---@param name string An unknown name gives a warning.
---@param volume number
---@param fade? number Seconds that the change takes. The default is 0.
function audio_bus_set_volume(name, volume, fade) end

---Gives the volume that a bus was last set to.
---@param name string An unknown name gives 1, and a warning.
---@return number
function audio_bus_get_volume(name) end

---Muffles a bus: what lies above a frequency falls by 12 dB an octave.
---@param name string
---@param hertz? number From 20 to 20000. Nil, or the highest, takes the filter off.
---@param fade? number Seconds that the change takes. The default is 0.
function audio_bus_set_lowpass(name, hertz, fade) end

---Pauses all that plays on a bus, and all that starts on it until it is resumed.
---@param name string
function audio_bus_pause(name) end

---Lets a bus go on. A voice that was paused by itself stays so.
---@param name string
function audio_bus_resume(name) end

---Tells whether a bus is paused.
---@param name string
---@return boolean
function audio_bus_is_paused(name) end

---Sets where the sounds that have a position are heard from. It begins at the middle of the screen.
---@param x number
---@param y number
---@param full? number Up to this distance they have full volume. At first, half the game's longer side.
---@param range? number At this one they fall silent. By default three times `full`.
function audio_set_listener(x, y, full, range) end

---Moves a voice to a position in the world.
---@param voice integer
---@param x number
---@param y number
function sound_handle_set_position(voice, x, y) end

---Chooses the bus on which a track plays from its next start.
---@param music Music
---@param bus? string Nil for none.
function music_set_bus(music, bus) end

---Loads a WAV, Ogg Vorbis, FLAC or MP3 file as a music track. Raises if it is missing or damaged.
---@param path string
---@return Music
function music_load(path) end

---Frees a track. Its channels become empty, and using it again is an error.
---@param track Music
function music_unload(track) end

---Plays a track from its beginning, in place of the channel's previous one.
---@param track Music? Nil does nothing.
---@param loop? boolean The default is false.
---@param channel? integer 0, the default, or 1.
function music_play(track, loop, channel) end

---Plays a track as `music_play` does, fading it in while the channel's previous one fades out.
---@param track Music? Nil does nothing.
---@param seconds number
---@param loop? boolean The default is false.
---@param channel? integer 0, the default, or 1.
function music_crossfade(track, seconds, loop, channel) end

---Empties a channel.
---@param channel? integer 0 or 1. The default, -1, is both.
---@param fade? number Seconds over which the track fades out. The channel counts as empty at once.
function music_stop(channel, fade) end

---Holds a channel's track where it is, without a click. A track that is played afterwards is not paused.
---@param channel? integer 0 or 1. The default, -1, is both.
function music_pause(channel) end

---Lets a paused track go on.
---@param channel? integer 0 or 1. The default, -1, is both.
function music_resume(channel) end

---Moves a channel to a time in its track, without a click. A paused track stays paused, and one that has run out plays
---again.
---@param seconds number Past the end, a loop goes round and any other track runs out.
---@param channel? integer 0, the default, or 1.
function music_seek(seconds, channel) end

---Sets the volume of all music, or of one channel, where it outlasts the track.
---@param volume number
---@param channel? integer 0 or 1. The default, -1, is the music master.
---@param fade? number Seconds that the change takes. The default is 0.
function music_set_volume(volume, channel, fade) end

---Gives the volume that a channel was last set to.
---@param channel? integer 0, the default, or 1. Any other number gives 1.
---@return number
function music_get_volume(channel) end

---Tells whether a channel has a track that has not run out and is not paused.
---@param channel? integer The default is 0.
---@return boolean
function music_is_playing(channel) end

---Tells whether a channel's track is paused.
---@param channel? integer The default is 0.
---@return boolean
function music_is_paused(channel) end

---Tells whether a channel's track has run out. That holds until the channel is stopped, played again or moved back.
---@param channel? integer The default is 0.
---@return boolean
function music_at_end(channel) end

---Gives how many seconds into its track a channel is, or 0 if it is empty.
---@param channel? integer The default is 0.
---@return number
function music_get_position(channel) end

---Gives the length in seconds of a channel's track, or 0 if it is empty.
---@param channel? integer The default is 0.
---@return number
function music_get_duration(channel) end
