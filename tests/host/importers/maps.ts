export const TILESET = `<tileset name="rock" tilewidth="16" tileheight="16">
  <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>`;

export function tmx(objects = "", data = '<data encoding="csv">2,1,2147483650,\n0,2,1</data>') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="sets/rock.tsx"/>
  <layer id="1" name="Ground" width="3" height="2">${data}</layer>
  <objectgroup name="Things">${objects}</objectgroup>
</map>`;
}
