<?xml version="1.0" encoding="UTF-8"?>
<!-- A click gives a window the focus. There are no other bindings, which would take input from the
     program, and no menus, from which random input could start other programs. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press">
        <action name="Focus"/>
        <action name="Raise"/>
      </mousebind>
    </context>
  </mouse>
</openbox_config>
