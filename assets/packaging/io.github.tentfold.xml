<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tentfold">
    <comment>Tentfold file</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.tentfold"/>
    <glob pattern="*.tentfold"/>
  </mime-type>
</mime-info>
