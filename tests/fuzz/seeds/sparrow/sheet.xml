<?xml version="1.0"?>
<TextureAtlas imagePath="sheet.png">
  <SubTexture name="walk0001" x="0" y="0" width="2" height="2"/>
  <SubTexture name="walk0002" x="1" y="1" width="1" height="2" rotated="true"
    frameX="-1" frameY="-2" frameWidth="5" frameHeight="4" pivotX="2" pivotY="4"/>
</TextureAtlas>
