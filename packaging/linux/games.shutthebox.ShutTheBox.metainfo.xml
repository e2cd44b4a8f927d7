<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.shutthebox.ShutTheBox</id>
  <name>Shut the Box</name>
  <summary>The old pub dice game</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Roll the dice, and shut tiles that add up to the roll. When nothing fits, the open tiles are
      your score, and low is good. Play alone or against Marge, who can play perfectly.
    </p>
    <p>
      The dice are sealed before the first move and can be checked afterwards. A coach reviews your
      choices. The game works offline, with no account and no telemetry.
    </p>
  </description>
  <launchable type="desktop-id">shut-the-box.desktop</launchable>
  <provides>
    <binary>shut-the-box</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
