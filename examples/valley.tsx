<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="valley" tilewidth="16" tileheight="16" tilecount="288" columns="24">
 <image source="valley.png" width="384" height="192"/>
 <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="5"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="6"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="7"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="8"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="10"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="11"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="12"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="13"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="14"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="15"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="16"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="17"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="18" probability="8"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="19" probability="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="20"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="24"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="25"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="26"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="27"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="28"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="29"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="30"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="31"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="32"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="33"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="34"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="35"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="36"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="37"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="38"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="39"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="40"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="41"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="42" probability="6"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="43" probability="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="44"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="50"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="51"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="53"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="54"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="55"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="56"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="58"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="59"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="60"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="61"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="62"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="63"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="64"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="65"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="66" probability="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="67" probability="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="68" probability="1.5"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="69" probability="0.5"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="70" probability="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="90" probability="3"/>
 <tile id="92" probability="2"/>
 <tile id="114" probability="3"/>
 <tile id="115" probability="3"/>
 <tile id="116" probability="2"/>
 <tile id="117" probability="1.5"/>
 <tile id="118" probability="1.5"/>
 <tile id="120" probability="8"/>
 <tile id="121" probability="4"/>
 <tile id="122" probability="3"/>
 <tile id="123" probability="3"/>
 <tile id="124" probability="0.6"/>
 <tile id="125" probability="0.6"/>
 <tile id="126"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="127"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="128"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="129"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="130"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="132"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="144"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="145"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="146"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="147"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="148"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="149"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="150"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="151"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="152"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="153"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="154"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="155"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="156"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="157"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="158"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="159"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="168"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="169"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="170"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="171"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="172"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="173"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="174"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="175"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="176"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="177"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="178"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="179"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="180"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="181"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="182"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="183"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="192"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="193"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="194"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="195"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="196"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="197"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="198"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="199"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="200"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="201"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="202"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="203"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="204"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="205"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="206"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="207"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="208"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="209"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="210"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="211"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="212"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="213"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="216"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="217"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="218"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="219"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="220"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="221"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="222"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="223"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="224"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="225"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="226"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="227"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="228"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="229"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="230"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="231"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="232"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="233"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="234"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="235"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="236"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="237"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="240"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="241"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="242"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="243"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="244"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="245"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="246"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="247"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="248"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="249"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="250"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="251"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="252"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="253"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="254"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="255"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="256"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="257"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="258"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="259"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="260"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="261"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="274"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="275"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="276"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <wangsets>
  <wangset name="Land" type="corner" tile="-1">
   <wangcolor name="Grass" color="#8cc05e" tile="120" probability="1"/>
   <wangcolor name="Water" color="#4aa6b5" tile="18" probability="1"/>
   <wangcolor name="Deep" color="#3a90a8" tile="42" probability="1"/>
   <wangcolor name="Wood" color="#2b6e52" tile="66" probability="1"/>
   <wangcolor name="Meadow" color="#b4d46e" tile="90" probability="1"/>
   <wangcolor name="Earth" color="#e3cb92" tile="114" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="7" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="9" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="11" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="25" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="26" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="27" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="28" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="29" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="30" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="31" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="32" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="33" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="34" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="35" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="37" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="38" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="39" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="40" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="41" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="42" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="43" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="44" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="49" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="51" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="55" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="56" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="57" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="59" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="62" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="65" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="66" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="67" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="68" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="69" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="70" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,5"/>
   <wangtile tileid="73" wangid="0,5,0,1,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,5,0,1,0,1,0,5"/>
   <wangtile tileid="75" wangid="0,5,0,1,0,1,0,5"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,5,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,5,0,5"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,5,0,5"/>
   <wangtile tileid="79" wangid="0,5,0,1,0,5,0,1"/>
   <wangtile tileid="80" wangid="0,5,0,1,0,5,0,5"/>
   <wangtile tileid="81" wangid="0,1,0,5,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,5,0,1,0,5"/>
   <wangtile tileid="83" wangid="0,5,0,5,0,1,0,1"/>
   <wangtile tileid="84" wangid="0,5,0,5,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,5,0,5,0,1,0,5"/>
   <wangtile tileid="86" wangid="0,1,0,5,0,5,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,5,0,5,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,5,0,5,0,5"/>
   <wangtile tileid="89" wangid="0,5,0,5,0,5,0,1"/>
   <wangtile tileid="90" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="91" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="92" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="93" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="94" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,6"/>
   <wangtile tileid="97" wangid="0,6,0,1,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,6,0,1,0,1,0,6"/>
   <wangtile tileid="99" wangid="0,6,0,1,0,1,0,6"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,6,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,1,0,6,0,6"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,6,0,6"/>
   <wangtile tileid="103" wangid="0,6,0,1,0,6,0,1"/>
   <wangtile tileid="104" wangid="0,6,0,1,0,6,0,6"/>
   <wangtile tileid="105" wangid="0,1,0,6,0,1,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,6,0,1,0,6"/>
   <wangtile tileid="107" wangid="0,6,0,6,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,6,0,6,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,6,0,6,0,1,0,6"/>
   <wangtile tileid="110" wangid="0,1,0,6,0,6,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,6,0,6,0,1"/>
   <wangtile tileid="112" wangid="0,1,0,6,0,6,0,6"/>
   <wangtile tileid="113" wangid="0,6,0,6,0,6,0,1"/>
   <wangtile tileid="114" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="115" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="116" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="117" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="118" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
