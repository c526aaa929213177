<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="land" tilewidth="16" tileheight="16" tilecount="60" columns="12">
 <image source="land.png" width="192" height="80"/>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="110"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
   <frame tileid="16" duration="130"/>
   <frame tileid="17" duration="130"/>
  </animation>
 </tile>
 <tile id="20" type="ground"/>
 <tile id="21" type="ground"/>
 <tile id="22" type="ground"/>
 <tile id="23" type="ground"/>
 <tile id="24" type="ground"/>
 <tile id="25" type="ground"/>
 <tile id="26" type="ground"/>
 <tile id="27" type="ground"/>
 <tile id="28" type="ground"/>
 <tile id="29" type="ledge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="ledge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="ledge">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,5 0,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="ground"/>
 <tile id="33" type="ground"/>
 <tile id="34" type="ground"/>
 <tile id="35" type="ground"/>
 <tile id="36" type="ground"/>
 <tile id="37" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="ground"/>
 <tile id="40" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="ground"/>
 <tile id="42" type="ground"/>
 <tile id="43" type="ground"/>
 <tile id="44" type="ground"/>
 <tile id="45" type="ground"/>
 <tile id="46" type="ground"/>
 <tile id="47" type="ground"/>
 <tile id="48" type="ground"/>
 <tile id="49" type="ground"/>
 <tile id="50" type="ground"/>
 <tile id="51" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="ground"/>
 <tile id="54" type="ground"/>
 <tile id="55" type="ground"/>
 <tile id="56" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1,16 4,11 12,11 15,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="ground"/>
</tileset>
