<?xml version="1.0" encoding="UTF-8"?>
<parts version="1" frameRate="12" canvasX="-100" canvasY="-230" canvasWidth="200" canvasHeight="245">
  <image name="head" file="robot.png" x="1" y="1" width="98" height="92"/>
  <image name="head_happy" file="robot.png" x="101" y="1" width="98" height="92"/>
  <image name="body" file="robot.png" x="201" y="1" width="68" height="84"/>
  <image name="arm" file="robot.png" x="1" y="95" width="22" height="42"/>
  <image name="hand" file="robot.png" x="25" y="95" width="28" height="50"/>
  <image name="thigh" file="robot.png" x="55" y="95" width="22" height="46"/>
  <image name="foot" file="robot.png" x="79" y="95" width="44" height="50"/>
  <image name="shadow" file="robot.png" x="125" y="95" width="96" height="18"/>

  <part name="shadow" image="shadow" pivotX="48" pivotY="9" order="0" alpha="0.25"/>
  <part name="far_arm/upper" image="arm" pivotX="11" pivotY="11" order="1"/>
  <part name="far_arm/hand" image="hand" pivotX="14" pivotY="9" order="2"/>
  <part name="far_leg/thigh" image="thigh" pivotX="11" pivotY="11" order="3"/>
  <part name="far_leg/foot" image="foot" pivotX="13" pivotY="9" order="4"/>
  <part name="near_leg/thigh" image="thigh" pivotX="11" pivotY="11" order="5"/>
  <part name="near_leg/foot" image="foot" pivotX="13" pivotY="9" order="6"/>
  <part name="body" image="body" pivotX="34" pivotY="72" order="7"/>
  <part name="head" image="head" pivotX="48" pivotY="86" order="8"/>
  <part name="near_arm/upper" image="arm" pivotX="11" pivotY="11" order="9"/>
  <part name="near_arm/hand" image="hand" pivotX="14" pivotY="9" order="10"/>

  <clip name="idle">
    <frame duration="300">
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="18" y="-108.9" rotation="-14"/>
      <pose part="far_arm/hand" x="23.6" y="-86.6" rotation="-28"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-4"/>
      <pose part="far_leg/foot" x="10.8" y="-37" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="4"/>
      <pose part="near_leg/foot" x="-10.8" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-62.9" rotation="0"/>
      <pose part="head" x="0" y="-126.9" rotation="-2.5"/>
      <pose part="near_arm/upper" x="-18" y="-108.9" rotation="14"/>
      <pose part="near_arm/hand" x="-23.6" y="-86.6" rotation="0"/>
    </frame>
    <frame duration="300">
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="18.7" y="-106.9" rotation="-16.6"/>
      <pose part="far_arm/hand" x="25.3" y="-84.9" rotation="-30.6"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-4"/>
      <pose part="far_leg/foot" x="10.8" y="-37" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="4"/>
      <pose part="near_leg/foot" x="-10.8" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-61.2" rotation="0.9"/>
      <pose part="head" x="1" y="-125.2" rotation="1"/>
      <pose part="near_arm/upper" x="-17.3" y="-107.5" rotation="16.6"/>
      <pose part="near_arm/hand" x="-23.9" y="-85.4" rotation="2.6"/>
    </frame>
    <frame duration="300">
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="18.7" y="-106.9" rotation="-16.6"/>
      <pose part="far_arm/hand" x="25.3" y="-84.9" rotation="-30.6"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-4"/>
      <pose part="far_leg/foot" x="10.8" y="-37" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="4"/>
      <pose part="near_leg/foot" x="-10.8" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-61.2" rotation="0.9"/>
      <pose part="head" x="1" y="-125.2" rotation="3.5"/>
      <pose part="near_arm/upper" x="-17.3" y="-107.5" rotation="16.6"/>
      <pose part="near_arm/hand" x="-23.9" y="-85.4" rotation="2.6"/>
    </frame>
    <frame duration="300">
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="18" y="-108.9" rotation="-14"/>
      <pose part="far_arm/hand" x="23.6" y="-86.6" rotation="-28"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-4"/>
      <pose part="far_leg/foot" x="10.8" y="-37" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="4"/>
      <pose part="near_leg/foot" x="-10.8" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-62.9" rotation="0"/>
      <pose part="head" x="0" y="-126.9" rotation="2.5"/>
      <pose part="near_arm/upper" x="-18" y="-108.9" rotation="14"/>
      <pose part="near_arm/hand" x="-23.6" y="-86.6" rotation="0"/>
    </frame>
    <frame duration="300">
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="17.3" y="-110.9" rotation="-11.4"/>
      <pose part="far_arm/hand" x="21.8" y="-88.4" rotation="-25.4"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-4"/>
      <pose part="far_leg/foot" x="10.8" y="-37" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="4"/>
      <pose part="near_leg/foot" x="-10.8" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-64.7" rotation="-0.9"/>
      <pose part="head" x="-1" y="-128.7" rotation="-1"/>
      <pose part="near_arm/upper" x="-18.7" y="-110.4" rotation="11.4"/>
      <pose part="near_arm/hand" x="-23.2" y="-87.8" rotation="-2.6"/>
    </frame>
    <frame duration="300">
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="17.3" y="-110.9" rotation="-11.4"/>
      <pose part="far_arm/hand" x="21.8" y="-88.4" rotation="-25.4"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-4"/>
      <pose part="far_leg/foot" x="10.8" y="-37" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="4"/>
      <pose part="near_leg/foot" x="-10.8" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-64.7" rotation="-0.9"/>
      <pose part="head" x="-1" y="-128.7" rotation="-3.5"/>
      <pose part="near_arm/upper" x="-18.7" y="-110.4" rotation="11.4"/>
      <pose part="near_arm/hand" x="-23.2" y="-87.8" rotation="-2.6"/>
    </frame>
  </clip>

  <clip name="walk">
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-106.7" rotation="0"/>
      <pose part="far_arm/hand" x="22.7" y="-83.7" rotation="-35"/>
      <pose part="far_leg/thigh" x="9" y="-62.8" rotation="-6"/>
      <pose part="far_leg/foot" x="11.7" y="-37" rotation="44"/>
      <pose part="near_leg/thigh" x="-9" y="-62.8" rotation="-6"/>
      <pose part="near_leg/foot" x="-6.3" y="-37" rotation="2"/>
      <pose part="body" x="0" y="-62.8" rotation="6"/>
      <pose part="head" x="6.7" y="-126.5" rotation="2"/>
      <pose part="near_arm/upper" x="-13.1" y="-110.5" rotation="0"/>
      <pose part="near_arm/hand" x="-13.1" y="-87.5" rotation="-35"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-103.4" rotation="24.7"/>
      <pose part="far_arm/hand" x="13.1" y="-82.5" rotation="-10.3"/>
      <pose part="far_leg/thigh" x="9" y="-59.5" rotation="-27.2"/>
      <pose part="far_leg/foot" x="20.9" y="-36.4" rotation="10.5"/>
      <pose part="near_leg/thigh" x="-9" y="-59.5" rotation="15.2"/>
      <pose part="near_leg/foot" x="-15.8" y="-34.4" rotation="23.2"/>
      <pose part="body" x="0" y="-59.5" rotation="6"/>
      <pose part="head" x="6.7" y="-123.2" rotation="4"/>
      <pose part="near_arm/upper" x="-13.1" y="-107.1" rotation="-24.7"/>
      <pose part="near_arm/hand" x="-3.5" y="-86.2" rotation="-59.7"/>
    </frame>
    <frame>
      <event name="footstep"/>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-99" rotation="35"/>
      <pose part="far_arm/hand" x="9.5" y="-80.2" rotation="0"/>
      <pose part="far_leg/thigh" x="9" y="-55.1" rotation="-36"/>
      <pose part="far_leg/foot" x="24.3" y="-34.1" rotation="-28"/>
      <pose part="near_leg/thigh" x="-9" y="-55.1" rotation="24"/>
      <pose part="near_leg/foot" x="-19.6" y="-31.4" rotation="32"/>
      <pose part="body" x="0" y="-55.1" rotation="6"/>
      <pose part="head" x="6.7" y="-118.8" rotation="2"/>
      <pose part="near_arm/upper" x="-13.1" y="-102.8" rotation="-35"/>
      <pose part="near_arm/hand" x="0.1" y="-83.9" rotation="-70"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-101.9" rotation="24.7"/>
      <pose part="far_arm/hand" x="13.1" y="-81" rotation="-10.3"/>
      <pose part="far_leg/thigh" x="9" y="-58.1" rotation="-27.2"/>
      <pose part="far_leg/foot" x="20.9" y="-34.9" rotation="-19.2"/>
      <pose part="near_leg/thigh" x="-9" y="-58.1" rotation="15.2"/>
      <pose part="near_leg/foot" x="-15.8" y="-33" rotation="52.9"/>
      <pose part="body" x="0" y="-58.1" rotation="6"/>
      <pose part="head" x="6.7" y="-121.7" rotation="0"/>
      <pose part="near_arm/upper" x="-13.1" y="-105.7" rotation="-24.7"/>
      <pose part="near_arm/hand" x="-3.5" y="-84.8" rotation="-59.7"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-106.7" rotation="0"/>
      <pose part="far_arm/hand" x="22.7" y="-83.7" rotation="-35"/>
      <pose part="far_leg/thigh" x="9" y="-62.8" rotation="-6"/>
      <pose part="far_leg/foot" x="11.7" y="-37" rotation="2"/>
      <pose part="near_leg/thigh" x="-9" y="-62.8" rotation="-6"/>
      <pose part="near_leg/foot" x="-6.3" y="-37" rotation="44"/>
      <pose part="body" x="0" y="-62.8" rotation="6"/>
      <pose part="head" x="6.7" y="-126.5" rotation="2"/>
      <pose part="near_arm/upper" x="-13.1" y="-110.5" rotation="0"/>
      <pose part="near_arm/hand" x="-13.1" y="-87.5" rotation="-35"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-103.4" rotation="-24.7"/>
      <pose part="far_arm/hand" x="32.3" y="-82.5" rotation="-59.7"/>
      <pose part="far_leg/thigh" x="9" y="-59.5" rotation="15.2"/>
      <pose part="far_leg/foot" x="2.2" y="-34.4" rotation="23.2"/>
      <pose part="near_leg/thigh" x="-9" y="-59.5" rotation="-27.2"/>
      <pose part="near_leg/foot" x="2.9" y="-36.4" rotation="10.5"/>
      <pose part="body" x="0" y="-59.5" rotation="6"/>
      <pose part="head" x="6.7" y="-123.2" rotation="4"/>
      <pose part="near_arm/upper" x="-13.1" y="-107.1" rotation="24.7"/>
      <pose part="near_arm/hand" x="-22.7" y="-86.2" rotation="-10.3"/>
    </frame>
    <frame>
      <event name="footstep"/>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-99" rotation="-35"/>
      <pose part="far_arm/hand" x="35.9" y="-80.2" rotation="-70"/>
      <pose part="far_leg/thigh" x="9" y="-55.1" rotation="24"/>
      <pose part="far_leg/foot" x="-1.6" y="-31.4" rotation="32"/>
      <pose part="near_leg/thigh" x="-9" y="-55.1" rotation="-36"/>
      <pose part="near_leg/foot" x="6.3" y="-34.1" rotation="-28"/>
      <pose part="body" x="0" y="-55.1" rotation="6"/>
      <pose part="head" x="6.7" y="-118.8" rotation="2"/>
      <pose part="near_arm/upper" x="-13.1" y="-102.8" rotation="35"/>
      <pose part="near_arm/hand" x="-26.3" y="-83.9" rotation="0"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="22.7" y="-101.9" rotation="-24.7"/>
      <pose part="far_arm/hand" x="32.3" y="-81" rotation="-59.7"/>
      <pose part="far_leg/thigh" x="9" y="-58.1" rotation="15.2"/>
      <pose part="far_leg/foot" x="2.2" y="-33" rotation="52.9"/>
      <pose part="near_leg/thigh" x="-9" y="-58.1" rotation="-27.2"/>
      <pose part="near_leg/foot" x="2.9" y="-34.9" rotation="-19.2"/>
      <pose part="body" x="0" y="-58.1" rotation="6"/>
      <pose part="head" x="6.7" y="-121.7" rotation="0"/>
      <pose part="near_arm/upper" x="-13.1" y="-105.7" rotation="24.7"/>
      <pose part="near_arm/hand" x="-22.7" y="-84.8" rotation="-10.3"/>
    </frame>
  </clip>

  <clip name="wave">
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="14.7" y="-110" rotation="-100"/>
      <pose part="far_arm/hand" x="37.4" y="-114" rotation="-142"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-8"/>
      <pose part="far_leg/foot" x="12.6" y="-37.1" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="6"/>
      <pose part="near_leg/foot" x="-11.7" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-62.9" rotation="-4"/>
      <pose part="head" image="head_happy" x="-4.5" y="-126.7" rotation="-9"/>
      <pose part="near_arm/upper" x="-21.2" y="-107.5" rotation="22"/>
      <pose part="near_arm/hand" x="-29.8" y="-86.2" rotation="-18"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="14.7" y="-109.1" rotation="-94.8"/>
      <pose part="far_arm/hand" x="37.7" y="-111.1" rotation="-110.8"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-8"/>
      <pose part="far_leg/foot" x="12.6" y="-37.1" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="6"/>
      <pose part="near_leg/foot" x="-11.7" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-62" rotation="-4"/>
      <pose part="head" image="head_happy" x="-4.5" y="-125.8" rotation="-5.5"/>
      <pose part="near_arm/upper" x="-21.2" y="-106.6" rotation="22"/>
      <pose part="near_arm/hand" x="-29.8" y="-85.3" rotation="-18"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="14.7" y="-109.1" rotation="-94.8"/>
      <pose part="far_arm/hand" x="37.7" y="-111.1" rotation="-110.8"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-8"/>
      <pose part="far_leg/foot" x="12.6" y="-37.1" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="6"/>
      <pose part="near_leg/foot" x="-11.7" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-62" rotation="-4"/>
      <pose part="head" image="head_happy" x="-4.5" y="-125.8" rotation="-5.5"/>
      <pose part="near_arm/upper" x="-21.2" y="-106.6" rotation="22"/>
      <pose part="near_arm/hand" x="-29.8" y="-85.3" rotation="-18"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="14.7" y="-110" rotation="-100"/>
      <pose part="far_arm/hand" x="37.4" y="-114" rotation="-142"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-8"/>
      <pose part="far_leg/foot" x="12.6" y="-37.1" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="6"/>
      <pose part="near_leg/foot" x="-11.7" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-62.9" rotation="-4"/>
      <pose part="head" image="head_happy" x="-4.5" y="-126.7" rotation="-9"/>
      <pose part="near_arm/upper" x="-21.2" y="-107.5" rotation="22"/>
      <pose part="near_arm/hand" x="-29.8" y="-86.2" rotation="-18"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="14.7" y="-110.9" rotation="-105.2"/>
      <pose part="far_arm/hand" x="36.9" y="-116.9" rotation="-173.2"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-8"/>
      <pose part="far_leg/foot" x="12.6" y="-37.1" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="6"/>
      <pose part="near_leg/foot" x="-11.7" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-63.7" rotation="-4"/>
      <pose part="head" image="head_happy" x="-4.5" y="-127.6" rotation="-12.5"/>
      <pose part="near_arm/upper" x="-21.2" y="-108.4" rotation="22"/>
      <pose part="near_arm/hand" x="-29.8" y="-87" rotation="-18"/>
    </frame>
    <frame>
      <pose part="shadow" x="4" y="0" rotation="0"/>
      <pose part="far_arm/upper" x="14.7" y="-110.9" rotation="-105.2"/>
      <pose part="far_arm/hand" x="36.9" y="-116.9" rotation="-173.2"/>
      <pose part="far_leg/thigh" x="9" y="-62.9" rotation="-8"/>
      <pose part="far_leg/foot" x="12.6" y="-37.1" rotation="0"/>
      <pose part="near_leg/thigh" x="-9" y="-62.9" rotation="6"/>
      <pose part="near_leg/foot" x="-11.7" y="-37" rotation="0"/>
      <pose part="body" x="0" y="-63.7" rotation="-4"/>
      <pose part="head" image="head_happy" x="-4.5" y="-127.6" rotation="-12.5"/>
      <pose part="near_arm/upper" x="-21.2" y="-108.4" rotation="22"/>
      <pose part="near_arm/hand" x="-29.8" y="-87" rotation="-18"/>
    </frame>
  </clip>
</parts>
