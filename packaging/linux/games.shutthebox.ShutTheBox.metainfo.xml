<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.shutthebox.ShutTheBox</id>
  <name>Shut the Box</name>
  ${summaries}
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    ${paragraphs}
  </description>
  <keywords>
    ${keywords}
  </keywords>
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
