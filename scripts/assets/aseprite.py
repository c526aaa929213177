"""Writes animation clips in the form of Aseprite's trimmed sheet export: a PNG and its JSON."""
import json

from pixels import PALETTE, Picture


def save_clips(path, clips, palette=PALETTE):
    """`clips` maps a tag to its direction and its list of (picture, milliseconds)."""
    frames, tags, pieces, left = [], [], [], 0
    for name, (direction, steps) in clips.items():
        tags.append({'name': name, 'from': len(frames), 'to': len(frames) + len(steps) - 1,
                     'direction': direction})
        for picture, duration in steps:
            x, y, w, h = picture.bounds()
            pieces.append((picture.crop(x, y, w, h), left))
            frames.append({
                'filename': f'{path.stem} {len(frames)}',
                'frame': {'x': left, 'y': 0, 'w': w, 'h': h},
                'rotated': False,
                'trimmed': (w, h) != (picture.width, picture.height),
                'spriteSourceSize': {'x': x, 'y': y, 'w': w, 'h': h},
                'sourceSize': {'w': picture.width, 'h': picture.height},
                'duration': duration,
            })
            left += w

    image = Picture(left, max(piece.height for piece, _ in pieces))
    for piece, x in pieces:
        image.stamp(piece, x)
    image.save(path.with_suffix('.png'), palette)
    meta = {'image': path.with_suffix('.png').name, 'format': 'I8', 'scale': '1',
            'size': {'w': image.width, 'h': image.height}, 'frameTags': tags}
    lines = ',\n'.join(f'  {json.dumps(frame)}' for frame in frames)
    path.write_text(f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta)}}}\n')
