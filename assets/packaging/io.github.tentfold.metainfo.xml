<?xml version="1.0" encoding="UTF-8"?>
<!-- What a software centre shows. .ci/ship fills in the words between at signs, and validates the result. -->
<component type="desktop-application">
  <id>io.github.tentfold</id>
  <name>Tentfold</name>
  <summary>Build, print and play characters for Rosette Diceless and Schema</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="io.github.tentfold">
    <name>The Tentfold authors</name>
  </developer>
  <description>
    <p>Tentfold is an offline app for two tabletop role-playing games, Rosette Diceless and Schema. Every change is saved at once.</p>
    <ul>
      <li>Build a character while the sheet fills in</li>
      <li>Print a packet for the evening, or send a player a fillable PDF</li>
      <li>Keep track of Conflicts and rolls, with each player answering from their phone's browser</li>
    </ul>
  </description>
  <url type="homepage">https://github.com/tentfold/tentfold</url>
  <launchable type="desktop-id">io.github.tentfold.desktop</launchable>
  <provides>
    <binary>tentfold</binary>
    <binary>tentfold-cli</binary>
    <mediatype>application/x-tentfold</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
