<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
  <channel>
    <title>Harbour notices</title>
    <item>
      <title>Dredging in the north channel</title>
      <description>Keep 50&#160;m clear of the dredger &amp; its pipeline.</description>
    </item>
    <item>
      <title>Spring tides</title>
      <description><![CDATA[The slipway floods at heights > 4 m.]]></description>
    </item>
  </channel>
</rss>
