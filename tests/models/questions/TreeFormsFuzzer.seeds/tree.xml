<?xml version="1.0"?>
<t><q t="Big?"><if is="yes"><n><t>Red?</t><n>bus</n><n><![CDATA[cow]]></n></n></if><no>&amp;</no></q></t>
