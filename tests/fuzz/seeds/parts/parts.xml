<parts version="1" frameRate="12" canvasX="-1" canvasY="-1" canvasWidth="6" canvasHeight="6">
  <image name="i" file="sheet.png" x="1" y="0" width="2" height="3"/>
  <part name="body" image="i" pivotX="1" pivotY="2" order="3"/>
  <part name="arm/hand" image="i"/>
  <clip name="wave" repeat="2">
    <frame duration="12.5"><event name="whirr"/><pose part="body" x="2" rotation="-100" skew="5"/></frame>
    <frame><pose part="body"/><pose part="arm/hand" scaleX="2" scaleY="-1" alpha="0.5"/></frame>
  </clip>
</parts>
