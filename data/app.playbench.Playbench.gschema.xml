<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="playbench">
  <enum id="app.playbench.Playbench.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <schema id="app.playbench.Playbench" path="/app/playbench/Playbench/">
    <key name="style" enum="app.playbench.Playbench.Style">
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="muted" type="b">
      <default>false</default>
      <summary>Play without sound</summary>
    </key>
    <key name="analyze-whole-pack" type="b">
      <default>true</default>
      <summary>Analyze the whole pack in the background</summary>
    </key>
    <key name="prefer-prediction" type="b">
      <default>false</default>
      <summary>Go by people’s predicted pass rate where there is one</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The size of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="inspector-width" type="i">
      <default>0</default>
      <summary>The inspector’s width in pixels, or 0 for as wide as it needs</summary>
    </key>
    <key name="export-targets" type="a(sss)">
      <default>[]</default>
      <summary>The last export of each pack: its URI, the format and the destination’s URI</summary>
    </key>
    <key name="export-names" type="a{ss}">
      <default>{}</default>
      <summary>The pattern for file names in those exports, by the pack’s URI</summary>
    </key>
    <key name="import-origins" type="a(sss)">
      <default>[]</default>
      <summary>Where each pack’s levels came from: its URI, the format and the origin’s URI</summary>
    </key>
    <key name="target-formats" type="a{ss}">
      <default>{}</default>
      <summary>The format that each pack is meant for, by the pack’s URI</summary>
    </key>
  </schema>
</schemalist>
