<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="80" tilecount="4" columns="0" objectalignment="bottom">
 <tile id="0">
  <image width="64" height="80" source="oak.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="80" source="maple.png"/>
 </tile>
 <tile id="2">
  <image width="36" height="16" source="bush.png"/>
 </tile>
 <tile id="3">
  <image width="6" height="20" source="post.png"/>
 </tile>
</tileset>
