<?xml version="1.0" encoding="UTF-8"?>
<!-- No bindings, which would delay input or take it from the program, and so no menus, from which
     random input could start other programs. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse/>
</openbox_config>
