<tileset name="set" tilewidth="2" tileheight="1" margin="0" spacing="0" objectalignment="center"><image source="sheet.png" width="4" trans="ff0000"/>
<tile id="0" type="water"><properties><property name="depth" type="float" value="1.5"/></properties>
<animation><frame tileid="1" duration="50"/><frame tileid="0" duration="0"/></animation></tile></tileset>
