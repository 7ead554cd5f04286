<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/playbench/thuai6">
    <file>thuai6-tiles.png</file>
  </gresource>
</gresources>
