<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-forkboard-lesson">
    <comment>Forkboard lesson</comment>
    <sub-class-of type="text/plain"/>
    <icon name="forkboard"/>
    <glob pattern="*.ron"/>
  </mime-type>
</mime-info>
