<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>enwiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
    <generator>MediaWiki 1.46.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="3" case="first-letter">User talk</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">File talk</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki talk</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="11" case="first-letter">Template talk</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="13" case="first-letter">Help talk</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="15" case="first-letter">Category talk</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Vienna</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="555" sha1="t2xkhp2qjj9gfor9vd9exeh4p55r987" xml:space="preserve">{{Infobox settlement
| name = Vienna
| country = [[Austria]]
| river = [[Danube]]
}}
'''Vienna''' is the capital and largest city of [[Austria]]. It lies on the [[Danube]] and has about two million inhabitants.

[[File:Vienna skyline.jpg|thumb|The old town of Vienna, capital of [[Austria]]]]

== Culture ==
The city is known for music and coffee houses. [[Mozart]] composed his best-known operas here, and [[Sigmund Freud]] taught at the [[University of Vienna]].

[[Category:Capitals]]

[[de:Wien]]
[[es:Viena]]
[[fr:Vienne (Autriche)]]
[[zh:维也纳]]</text>
      <sha1>t2xkhp2qjj9gfor9vd9exeh4p55r987</sha1>
    </revision>
  </page>
  <page>
    <title>Vienna, Austria</title>
    <ns>0</ns>
    <id>2</id>
    <redirect title="Vienna" />
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="lp7glr157jfpmdr8v5mg7icuou5kfp7" xml:space="preserve">#REDIRECT [[Vienna]]</text>
      <sha1>lp7glr157jfpmdr8v5mg7icuou5kfp7</sha1>
    </revision>
  </page>
  <page>
    <title>University of Vienna</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="445" sha1="fmx112afslbmm9lddy6a80uaybg4i1n" xml:space="preserve">{{Infobox university
| name = University of Vienna
| city = [[Vienna]]
| country = [[Austria]]
}}
The '''University of Vienna''' is a public university in [[Vienna]], [[Austria]]. Founded in 1365, it is the largest university in the country. [[Sigmund Freud]] studied medicine there and later became a professor.

[[Category:Universities]]

[[de:Universität Wien]]
[[es:Universidad de Viena]]
[[fr:Université de Vienne]]
[[zh:维也纳大学]]</text>
      <sha1>fmx112afslbmm9lddy6a80uaybg4i1n</sha1>
    </revision>
  </page>
  <page>
    <title>Vienna University</title>
    <ns>0</ns>
    <id>4</id>
    <redirect title="University of Vienna" />
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="ik426diox9fybexmwqetvhm0k13qcxa" xml:space="preserve">#REDIRECT [[University of Vienna]]</text>
      <sha1>ik426diox9fybexmwqetvhm0k13qcxa</sha1>
    </revision>
  </page>
  <page>
    <title>Lisbon</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="358" sha1="j9gp3xzpb0h7o48p4jcqsi75ugx633n" xml:space="preserve">{{Infobox settlement
| name = Lisbon
| country = [[Portugal]]
| river = [[Tagus]]
}}
'''Lisbon''' is the capital and largest city of [[Portugal]]. It is a port at the mouth of the [[Tagus]], in the far west of [[Europe]]. An earthquake destroyed much of the city in 1755.

[[Category:Capitals]]

[[de:Lissabon]]
[[es:Lisboa]]
[[fr:Lisbonne]]
[[zh:里斯本]]</text>
      <sha1>j9gp3xzpb0h7o48p4jcqsi75ugx633n</sha1>
    </revision>
  </page>
  <page>
    <title>Prague</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="411" sha1="sj4ta1c4pd5a03vg25ykp3miels5y7w" xml:space="preserve">{{Infobox settlement
| name = Prague
| country = [[Czech Republic]]
| river = [[Vltava]]
}}
'''Prague''' is the capital and largest city of the [[Czech Republic]]. The [[Vltava]] flows through its old town. [[Mozart]]'s opera ''Don Giovanni'' was first performed here in 1787, and [[Einstein]] taught in the city from 1911 to 1912.

[[Category:Capitals]]

[[de:Prag]]
[[es:Praga]]
[[fr:Prague]]
[[zh:布拉格]]</text>
      <sha1>sj4ta1c4pd5a03vg25ykp3miels5y7w</sha1>
    </revision>
  </page>
  <page>
    <title>Praha</title>
    <ns>0</ns>
    <id>7</id>
    <redirect title="Prague" />
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="b5h6otk5358n9tmyt9tuosa22htwqqw" xml:space="preserve">#REDIRECT [[Prague]]</text>
      <sha1>b5h6otk5358n9tmyt9tuosa22htwqqw</sha1>
    </revision>
  </page>
  <page>
    <title>Madrid</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="334" sha1="03m8sx0mzuehw9zk6512k91lmgim2i8" xml:space="preserve">{{Infobox settlement
| name = Madrid
| country = [[Spain]]
}}
'''Madrid''' is the capital and largest city of [[Spain]]. It stands on a high plateau, in the basin of the [[Tagus]]. The Prado, one of the great art museums of [[Europe]], is in the city.

[[Category:Capitals]]

[[de:Madrid]]
[[es:Madrid]]
[[fr:Madrid]]
[[zh:马德里]]</text>
      <sha1>03m8sx0mzuehw9zk6512k91lmgim2i8</sha1>
    </revision>
  </page>
  <page>
    <title>Bern</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="375" sha1="shl5wxb91699aty540pyh9nq9efb2mn" xml:space="preserve">{{Infobox settlement
| name = Bern
| country = [[Switzerland]]
}}
'''Bern''' is the seat of government of [[Switzerland]]. Its medieval old town lies in a bend of the Aare. [[Albert Einstein]] worked at the patent office in the city when he published the special [[theory of relativity]] in 1905.

[[Category:Capitals]]

[[de:Bern]]
[[es:Berna]]
[[fr:Berne]]
[[zh:伯尔尼]]</text>
      <sha1>shl5wxb91699aty540pyh9nq9efb2mn</sha1>
    </revision>
  </page>
  <page>
    <title>Berne</title>
    <ns>0</ns>
    <id>10</id>
    <redirect title="Bern" />
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="j2rq1l2ljv4tdxwp668nk6lvtsmwreg" xml:space="preserve">#REDIRECT [[Bern]]</text>
      <sha1>j2rq1l2ljv4tdxwp668nk6lvtsmwreg</sha1>
    </revision>
  </page>
  <page>
    <title>London</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="551" sha1="p9mc2gql1eb9u0uiehf1ufdy822qneo" xml:space="preserve">{{Infobox settlement
| name = London
| country = [[United Kingdom]]
| river = [[River Thames]]
}}
'''London''' is the capital and largest city of [[England]] and the [[United Kingdom]]. It stands on the [[Thames]] and has about nine million inhabitants.

== History ==
Settlers from the empire of [[Rome]] founded the city in the first century. Its underground railway opened in 1863, and trains have run directly to [[Paris]] since 1994.

[[Category:Capitals]]
[[Category:Cities in England]]

[[de:London]]
[[es:Londres]]
[[fr:Londres]]
[[zh:伦敦]]</text>
      <sha1>p9mc2gql1eb9u0uiehf1ufdy822qneo</sha1>
    </revision>
  </page>
  <page>
    <title>London, England</title>
    <ns>0</ns>
    <id>12</id>
    <redirect title="London" />
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="8vnhs9eohu1ez7mx3lkgv5mnpdsexc4" xml:space="preserve">#REDIRECT [[London]]</text>
      <sha1>8vnhs9eohu1ez7mx3lkgv5mnpdsexc4</sha1>
    </revision>
  </page>
  <page>
    <title>Londinium</title>
    <ns>0</ns>
    <id>13</id>
    <redirect title="London" />
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="8vnhs9eohu1ez7mx3lkgv5mnpdsexc4" xml:space="preserve">#REDIRECT [[London]]</text>
      <sha1>8vnhs9eohu1ez7mx3lkgv5mnpdsexc4</sha1>
    </revision>
  </page>
  <page>
    <title>Leeds</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="335" sha1="bp0pkdf4fmj0bho4lecl6q4asxtd3xu" xml:space="preserve">{{Infobox settlement
| name = Leeds
| country = [[United Kingdom]]
}}
'''Leeds''' is a city in Yorkshire, in the north of [[England]]. It lies on the [[River Aire]] and grew rich on the wool trade. Trains reach [[London]] in a little over two hours.

[[Category:Cities in England]]

[[de:Leeds]]
[[es:Leeds]]
[[fr:Leeds]]
[[zh:利兹]]</text>
      <sha1>bp0pkdf4fmj0bho4lecl6q4asxtd3xu</sha1>
    </revision>
  </page>
  <page>
    <title>Coventry</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="396" sha1="jz62o227kr0d5cm007vjfjcvqkglzwf" xml:space="preserve">{{Infobox settlement
| name = Coventry
| country = [[United Kingdom]]
}}
'''Coventry''' is a city in the middle of [[England]], north-west of [[London]]. It was a centre of the [[United Kingdom|British]] [[car]] industry, and [[Jaguar Cars|Jaguar]] built its saloons and engines in factories there.

[[Category:Cities in England]]

[[de:Coventry]]
[[es:Coventry]]
[[fr:Coventry]]
[[zh:考文垂]]</text>
      <sha1>jz62o227kr0d5cm007vjfjcvqkglzwf</sha1>
    </revision>
  </page>
  <page>
    <title>Berlin</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="329" sha1="lco824pexhjpnhd5uz83ipfa7lrvxad" xml:space="preserve">{{Infobox settlement
| name = Berlin
| country = [[Germany]]
}}
'''Berlin''' is the capital and largest city of [[Germany]]. A wall divided the city from 1961 to 1989. [[Albert Einstein]] completed the general [[theory of relativity]] here in 1915.

[[Category:Capitals]]

[[de:Berlin]]
[[es:Berlín]]
[[fr:Berlin]]
[[zh:柏林]]</text>
      <sha1>lco824pexhjpnhd5uz83ipfa7lrvxad</sha1>
    </revision>
  </page>
  <page>
    <title>Beijing</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="387" sha1="liv8s1eqdf3kd011cyb3fgzstf7i69t" xml:space="preserve">{{Infobox settlement
| name = Beijing
| country = [[China]]
}}
'''Beijing''' is the capital of [[China]]. It lies in the north of the country and has more than twenty million inhabitants. The Forbidden City is at its centre, and a high-speed railway joins it to [[Shanghai]].

[[Category:Capitals]]
[[Category:Cities in China]]

[[de:Peking]]
[[es:Pekín]]
[[fr:Pékin]]
[[zh:北京市]]</text>
      <sha1>liv8s1eqdf3kd011cyb3fgzstf7i69t</sha1>
    </revision>
  </page>
  <page>
    <title>Peking</title>
    <ns>0</ns>
    <id>18</id>
    <redirect title="Beijing" />
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="28vas6r3w7v9anu2q1ylak0kouglhho" xml:space="preserve">#REDIRECT [[Beijing]]</text>
      <sha1>28vas6r3w7v9anu2q1ylak0kouglhho</sha1>
    </revision>
  </page>
  <page>
    <title>Shanghai</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="386" sha1="4okastxj3idqhk1kzvi9g9si1fxjh0z" xml:space="preserve">{{Infobox settlement
| name = Shanghai
| country = [[China]]
| river = [[Yangtze]]
}}
'''Shanghai''' is a city on the east coast of [[China]], at the mouth of the [[Yangtze]]. It is a financial centre with one of the busiest ports in the world. Fast trains run to the capital, [[Beijing]].

[[Category:Cities in China]]

[[de:Shanghai]]
[[es:Shanghái]]
[[fr:Shanghai]]
[[zh:上海市]]</text>
      <sha1>4okastxj3idqhk1kzvi9g9si1fxjh0z</sha1>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="558" sha1="nhl4q4h9msz05teccz89gxrljxu436l" xml:space="preserve">{{Other uses}}
{{Infobox settlement
| name = Paris
| country = [[France]]
| river = [[Seine]]
}}
'''Paris''' is the capital and largest city of [[France]]. It lies on the [[Seine]] and is one of the most visited cities in [[Europe]].

[[File:Tour Eiffel.jpg|thumb|The [[Eiffel Tower]] seen from the [[Seine]]]]

== Sights ==
Tourists come for the [[Eiffel Tower]], the Louvre museum and the cathedral of Notre-Dame. The French president and government have their seat in the city.

[[Category:Capitals]]

[[de:Paris]]
[[es:París]]
[[fr:Paris]]
[[zh:巴黎]]</text>
      <sha1>nhl4q4h9msz05teccz89gxrljxu436l</sha1>
    </revision>
  </page>
  <page>
    <title>Paris, France</title>
    <ns>0</ns>
    <id>21</id>
    <redirect title="Paris" />
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="0ch163tbnmp4045pjxk98b7103wd5u6" xml:space="preserve">#REDIRECT [[Paris]]</text>
      <sha1>0ch163tbnmp4045pjxk98b7103wd5u6</sha1>
    </revision>
  </page>
  <page>
    <title>Paris, Texas</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="419" sha1="7mkt4ig5qsnxrafzk2e1k1gaxuwwmq9" xml:space="preserve">{{Infobox settlement
| name = Paris, Texas
| country = [[United States]]
}}
'''Paris''' is a small town in the north-east of [[Texas]], in the [[United States]]. It is the seat of Lamar County, near the border with Oklahoma. Its copy of the [[Eiffel Tower]] wears a red cowboy hat.

[[Category:Places in the United States]]

[[de:Paris (Texas)]]
[[es:Paris (Texas)]]
[[fr:Paris (Texas)]]
[[zh:巴黎 (得克萨斯州)]]</text>
      <sha1>7mkt4ig5qsnxrafzk2e1k1gaxuwwmq9</sha1>
    </revision>
  </page>
  <page>
    <title>Rome</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="389" sha1="el9u524xghv3gz7bg33h6u28ry4w05s" xml:space="preserve">{{Infobox settlement
| name = Rome
| country = [[Italy]]
}}
'''Rome''' is the capital and largest city of [[Italy]]. In antiquity it ruled an empire around the Mediterranean. Its temples honoured the gods of [[Roman mythology]], among them [[Mercury (mythology)|Mercury]], whose temple stood near the Circus Maximus.

[[Category:Capitals]]

[[de:Rom]]
[[es:Roma]]
[[fr:Rome]]
[[zh:罗马]]</text>
      <sha1>el9u524xghv3gz7bg33h6u28ry4w05s</sha1>
    </revision>
  </page>
  <page>
    <title>Austria</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="399" sha1="3aihs8b8g9zn07chzxis4drau3wejtz" xml:space="preserve">{{Infobox country
| name = Austria
| capital = [[Vienna]]
}}
'''Austria''' is a landlocked country in central [[Europe]]. Its capital is [[Vienna]], on the [[Danube]], and the Alps cover much of its land. It borders [[Germany]], the [[Czech Republic]], [[Switzerland]] and [[Italy]], among others.

[[Category:Countries in Europe]]

[[de:Österreich]]
[[es:Austria]]
[[fr:Autriche]]
[[zh:奥地利]]</text>
      <sha1>3aihs8b8g9zn07chzxis4drau3wejtz</sha1>
    </revision>
  </page>
  <page>
    <title>Republic of Austria</title>
    <ns>0</ns>
    <id>25</id>
    <redirect title="Austria" />
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="nupj8m1apszc21zd5zcu8zako6gvktd" xml:space="preserve">#REDIRECT [[Austria]]</text>
      <sha1>nupj8m1apszc21zd5zcu8zako6gvktd</sha1>
    </revision>
  </page>
  <page>
    <title>Portugal</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="340" sha1="d2jchmqwpt83q00nbazzxu9vhd07rw0" xml:space="preserve">{{Infobox country
| name = Portugal
| capital = [[Lisbon]]
}}
'''Portugal''' is a country on the Atlantic coast of [[Europe]]. Its capital is [[Lisbon]], on the [[Tagus]], and its only neighbour is [[Spain]]. It ruled [[Brazil]] until 1822.

[[Category:Countries in Europe]]

[[de:Portugal]]
[[es:Portugal]]
[[fr:Portugal]]
[[zh:葡萄牙]]</text>
      <sha1>d2jchmqwpt83q00nbazzxu9vhd07rw0</sha1>
    </revision>
  </page>
  <page>
    <title>Czech Republic</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="366" sha1="rgee1ntb7dpr07vk0t64kuizswcneqg" xml:space="preserve">{{Infobox country
| name = Czech Republic
| capital = [[Prague]]
}}
The '''Czech Republic''' is a landlocked country in central [[Europe]]. Its capital is [[Prague]] and its longest river is the [[Vltava]]. Its neighbours include [[Germany]] and [[Austria]].

[[Category:Countries in Europe]]

[[de:Tschechien]]
[[es:República Checa]]
[[fr:Tchéquie]]
[[zh:捷克]]</text>
      <sha1>rgee1ntb7dpr07vk0t64kuizswcneqg</sha1>
    </revision>
  </page>
  <page>
    <title>Czechia</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Czech Republic" />
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="5doswaxhjcq4or4ft0b75sph2vd698p" xml:space="preserve">#REDIRECT [[Czech Republic]]</text>
      <sha1>5doswaxhjcq4or4ft0b75sph2vd698p</sha1>
    </revision>
  </page>
  <page>
    <title>Spain</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="383" sha1="dnei695qxr73gxbnl8gts64jm0luei2" xml:space="preserve">{{Infobox country
| name = Spain
| capital = [[Madrid]]
}}
'''Spain''' is a country in the south-west of [[Europe]]. Its capital is [[Madrid]], and it borders [[Portugal]] and [[France]]. The mines of Almadén were for centuries the world's main source of [[Mercury (element)|mercury]].

[[Category:Countries in Europe]]

[[de:Spanien]]
[[es:España]]
[[fr:Espagne]]
[[zh:西班牙]]</text>
      <sha1>dnei695qxr73gxbnl8gts64jm0luei2</sha1>
    </revision>
  </page>
  <page>
    <title>Switzerland</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="360" sha1="29aimitl7cbmwrqrtqk4873rqvnwvqr" xml:space="preserve">{{Infobox country
| name = Switzerland
| capital = [[Bern]]
}}
'''Switzerland''' is a mountainous country in central [[Europe]], with four national languages. Its government sits in [[Bern]]. It borders [[Germany]], [[France]], [[Italy]], [[Austria]] and Liechtenstein.

[[Category:Countries in Europe]]

[[de:Schweiz]]
[[es:Suiza]]
[[fr:Suisse]]
[[zh:瑞士]]</text>
      <sha1>29aimitl7cbmwrqrtqk4873rqvnwvqr</sha1>
    </revision>
  </page>
  <page>
    <title>United Kingdom</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="394" sha1="d5uyfn5dvcngqyvs8kv6niim5znoojv" xml:space="preserve">{{Infobox country
| name = United Kingdom
| capital = [[London]]
}}
The '''United Kingdom''' is an island country in the north-west of [[Europe]]. It consists of [[England]], Scotland, Wales and Northern Ireland. Its capital is [[London]], and a tunnel joins it to [[France]].

[[Category:Countries in Europe]]

[[de:Vereinigtes Königreich]]
[[es:Reino Unido]]
[[fr:Royaume-Uni]]
[[zh:英国]]</text>
      <sha1>d5uyfn5dvcngqyvs8kv6niim5znoojv</sha1>
    </revision>
  </page>
  <page>
    <title>UK</title>
    <ns>0</ns>
    <id>32</id>
    <redirect title="United Kingdom" />
    <revision>
      <id>1032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="436yctrqtsupgvrnj65gt781p826dx0" xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
      <sha1>436yctrqtsupgvrnj65gt781p826dx0</sha1>
    </revision>
  </page>
  <page>
    <title>Britain</title>
    <ns>0</ns>
    <id>33</id>
    <redirect title="United Kingdom" />
    <revision>
      <id>1033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="436yctrqtsupgvrnj65gt781p826dx0" xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
      <sha1>436yctrqtsupgvrnj65gt781p826dx0</sha1>
    </revision>
  </page>
  <page>
    <title>England</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="377" sha1="cn93hhf04ksaqoyqaev3a2ghaog6hij" xml:space="preserve">{{Infobox country
| name = England
| capital = [[London]]
}}
'''England''' is the largest country of the [[United Kingdom]]. Its capital is [[London]], on the [[River Thames]]. Other cities include [[Leeds]] and [[Coventry]], and [[Yorkshire pudding]] is a traditional dish.

[[Category:Countries in Europe]]

[[de:England]]
[[es:Inglaterra]]
[[fr:Angleterre]]
[[zh:英格兰]]</text>
      <sha1>cn93hhf04ksaqoyqaev3a2ghaog6hij</sha1>
    </revision>
  </page>
  <page>
    <title>Germany</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="425" sha1="0u58sjyezvxtud0za5y13y1rf1ww0zv" xml:space="preserve">{{Infobox country
| name = Germany
| capital = [[Berlin]]
}}
'''Germany''' is a country in central [[Europe]], with [[Berlin]] as its capital. Its nine neighbours include [[France]], [[Switzerland]], [[Austria]] and the [[Czech Republic]]. The [[Danube]] rises in the south, and the country is known for making [[Car|cars]].

[[Category:Countries in Europe]]

[[de:Deutschland]]
[[es:Alemania]]
[[fr:Allemagne]]
[[zh:德国]]</text>
      <sha1>0u58sjyezvxtud0za5y13y1rf1ww0zv</sha1>
    </revision>
  </page>
  <page>
    <title>Federal Republic of Germany</title>
    <ns>0</ns>
    <id>36</id>
    <redirect title="Germany" />
    <revision>
      <id>1036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="nwjsnzhklhf9z6h8sltdjebc2ft8u0r" xml:space="preserve">#REDIRECT [[Germany]]</text>
      <sha1>nwjsnzhklhf9z6h8sltdjebc2ft8u0r</sha1>
    </revision>
  </page>
  <page>
    <title>France</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="378" sha1="bcekbfxmvnh1abzij71lhq43bnvy3re" xml:space="preserve">{{Infobox country
| name = France
| capital = [[Paris]]
}}
'''France''' is a country in western [[Europe]]. Its capital is [[Paris]], on the [[Seine]], and its best-known landmark is the [[Eiffel Tower]]. Its neighbours include [[Spain]], [[Italy]], [[Switzerland]] and [[Germany]].

[[Category:Countries in Europe]]

[[de:Frankreich]]
[[es:Francia]]
[[fr:France]]
[[zh:法国]]</text>
      <sha1>bcekbfxmvnh1abzij71lhq43bnvy3re</sha1>
    </revision>
  </page>
  <page>
    <title>French Republic</title>
    <ns>0</ns>
    <id>38</id>
    <redirect title="France" />
    <revision>
      <id>1038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="h25f5klvp7v5pfx4sy5rqho3iyi9rma" xml:space="preserve">#REDIRECT [[France]]</text>
      <sha1>h25f5klvp7v5pfx4sy5rqho3iyi9rma</sha1>
    </revision>
  </page>
  <page>
    <title>Italy</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="340" sha1="p0ei80qggg1nm53n02vgg8hu1ec9qzv" xml:space="preserve">{{Infobox country
| name = Italy
| capital = [[Rome]]
}}
'''Italy''' is a country in southern [[Europe]], on a peninsula in the Mediterranean. Its capital is [[Rome]]. In the Alps it borders [[France]], [[Switzerland]], [[Austria]] and Slovenia.

[[Category:Countries in Europe]]

[[de:Italien]]
[[es:Italia]]
[[fr:Italie]]
[[zh:意大利]]</text>
      <sha1>p0ei80qggg1nm53n02vgg8hu1ec9qzv</sha1>
    </revision>
  </page>
  <page>
    <title>China</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>1040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="397" sha1="dntmxcyeiy0x0izmz8of6ngy4f26phu" xml:space="preserve">{{Infobox country
| name = China
| capital = [[Beijing]]
}}
'''China''' is a country in East Asia with about 1.4 billion people. Its capital is [[Beijing]] and its largest port is [[Shanghai]]. The [[Yangtze]] is its longest river. Its economy is one of the two largest in the world, with that of the [[United States]].

[[Category:Countries]]

[[de:China]]
[[es:China]]
[[fr:Chine]]
[[zh:中国]]</text>
      <sha1>dntmxcyeiy0x0izmz8of6ngy4f26phu</sha1>
    </revision>
  </page>
  <page>
    <title>People's Republic of China</title>
    <ns>0</ns>
    <id>41</id>
    <redirect title="China" />
    <revision>
      <id>1041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="ozp3bjnh2c3mibad0simsshd484r31q" xml:space="preserve">#REDIRECT [[China]]</text>
      <sha1>ozp3bjnh2c3mibad0simsshd484r31q</sha1>
    </revision>
  </page>
  <page>
    <title>PRC</title>
    <ns>0</ns>
    <id>42</id>
    <redirect title="China" />
    <revision>
      <id>1042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="ozp3bjnh2c3mibad0simsshd484r31q" xml:space="preserve">#REDIRECT [[China]]</text>
      <sha1>ozp3bjnh2c3mibad0simsshd484r31q</sha1>
    </revision>
  </page>
  <page>
    <title>United States</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="383" sha1="1s9n0ugr9qybydhjvcb7ps4lwdf8m0y" xml:space="preserve">{{Infobox country
| name = United States
}}
The '''United States''' is a country in North America, made up of fifty states, among them [[Texas]]. Its capital is Washington. It declared its independence from [[Britain]] in 1776, and [[Albert Einstein]] became a citizen in 1940.

[[Category:Countries]]

[[de:Vereinigte Staaten]]
[[es:Estados Unidos]]
[[fr:États-Unis]]
[[zh:美国]]</text>
      <sha1>1s9n0ugr9qybydhjvcb7ps4lwdf8m0y</sha1>
    </revision>
  </page>
  <page>
    <title>US</title>
    <ns>0</ns>
    <id>44</id>
    <redirect title="United States" />
    <revision>
      <id>1044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ju80gui3dho5bw70q7obfkdmjkt1i7c" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>45</id>
    <redirect title="United States" />
    <revision>
      <id>1045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ju80gui3dho5bw70q7obfkdmjkt1i7c" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1>
    </revision>
  </page>
  <page>
    <title>United States of America</title>
    <ns>0</ns>
    <id>46</id>
    <redirect title="United States" />
    <revision>
      <id>1046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ju80gui3dho5bw70q7obfkdmjkt1i7c" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1>
    </revision>
  </page>
  <page>
    <title>Brazil</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="319" sha1="2h23fyqxdk4o31vwmb2la5sw02orzwj" xml:space="preserve">{{Infobox country
| name = Brazil
}}
'''Brazil''' is the largest country in South America and a former colony of [[Portugal]]. It holds most of the [[Amazon rainforest]]. The wetlands of the Pantanal are home to many wild [[jaguar]]s.

[[Category:Countries]]

[[de:Brasilien]]
[[es:Brasil]]
[[fr:Brésil]]
[[zh:巴西]]</text>
      <sha1>2h23fyqxdk4o31vwmb2la5sw02orzwj</sha1>
    </revision>
  </page>
  <page>
    <title>Texas</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="324" sha1="h6cbps4esua5bxob0e2niq3raojinns" xml:space="preserve">'''Texas''' is a state in the south of the [[US]], known for oil, ranches and cowboys. Its capital is Austin and its largest city is Houston. The small town of [[Paris, Texas|Paris]] lies in Lamar County, near Oklahoma.

[[Category:Places in the United States]]

[[de:Texas]]
[[es:Texas]]
[[fr:Texas]]
[[zh:得克萨斯州]]</text>
      <sha1>h6cbps4esua5bxob0e2niq3raojinns</sha1>
    </revision>
  </page>
  <page>
    <title>Europe</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="362" sha1="5ab3m3i18i28crce48mr1c4k97o5aii" xml:space="preserve">'''Europe''' is a continent to the west of Asia. Its countries include [[Germany]], [[France]], the [[United Kingdom]], [[Italy]] and [[Spain]], and among its great cities are [[London]], [[Paris]], [[Berlin]], [[Madrid]] and [[Vienna]]. The [[Danube]] is its second-longest river.

[[Category:Geography]]

[[de:Europa]]
[[es:Europa]]
[[fr:Europe]]
[[zh:欧洲]]</text>
      <sha1>5ab3m3i18i28crce48mr1c4k97o5aii</sha1>
    </revision>
  </page>
  <page>
    <title>Danube</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="322" sha1="l394uhudyxcf6zfpxtbqfuxla6y3afb" xml:space="preserve">{{Infobox river
| name = Danube
| city = [[Vienna]]
}}
The '''Danube''' is the second-longest river in [[Europe]]. It rises in [[Germany]], flows through [[Austria]] and its capital [[Vienna]], and reaches the Black Sea after about 2,850 km.

[[Category:Rivers]]

[[de:Donau]]
[[es:Danubio]]
[[fr:Danube]]
[[zh:多瑙河]]</text>
      <sha1>l394uhudyxcf6zfpxtbqfuxla6y3afb</sha1>
    </revision>
  </page>
  <page>
    <title>River Danube</title>
    <ns>0</ns>
    <id>51</id>
    <redirect title="Danube" />
    <revision>
      <id>1051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="taejovauqfkanmwbg2dw1e1bb6ooei5" xml:space="preserve">#REDIRECT [[Danube]]</text>
      <sha1>taejovauqfkanmwbg2dw1e1bb6ooei5</sha1>
    </revision>
  </page>
  <page>
    <title>River Thames</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="354" sha1="9hv2kz1ec11xcr8wilogo2kegg64k73" xml:space="preserve">{{Infobox river
| name = River Thames
| city = [[London]]
| country = [[England]]
}}
The '''River Thames''' is a river in the south of [[England]]. It flows through Oxford and [[London]] to the North Sea, and is the second-longest river in the [[United Kingdom]].

[[Category:Rivers]]

[[de:Themse]]
[[es:Río Támesis]]
[[fr:Tamise]]
[[zh:泰晤士河]]</text>
      <sha1>9hv2kz1ec11xcr8wilogo2kegg64k73</sha1>
    </revision>
  </page>
  <page>
    <title>Thames</title>
    <ns>0</ns>
    <id>53</id>
    <redirect title="River Thames" />
    <revision>
      <id>1053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="i7rwr6vdgvgt9vvf21rtj34ukqpcnol" xml:space="preserve">#REDIRECT [[River Thames]]</text>
      <sha1>i7rwr6vdgvgt9vvf21rtj34ukqpcnol</sha1>
    </revision>
  </page>
  <page>
    <title>Seine</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="266" sha1="9kwkkk2wusw22jssc6u5c464d7i3n58" xml:space="preserve">{{Infobox river
| name = Seine
| city = [[Paris]]
| country = [[France]]
}}
The '''Seine''' is a river in the north of [[France]]. It flows through [[Paris]], past the Louvre and the [[Eiffel Tower]], and reaches the English Channel at Le Havre.

[[Category:Rivers]]</text>
      <sha1>9kwkkk2wusw22jssc6u5c464d7i3n58</sha1>
    </revision>
  </page>
  <page>
    <title>Tagus</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>1055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="283" sha1="g6aqxhudak46ezcaihzv3nzqdmap2e8" xml:space="preserve">{{Infobox river
| name = Tagus
| city = [[Lisbon]]
| country = [[Spain]], [[Portugal]]
}}
The '''Tagus''' is the longest river of the Iberian Peninsula. It rises in [[Spain]], passes south of [[Madrid]], crosses [[Portugal]] and meets the Atlantic at [[Lisbon]].

[[Category:Rivers]]</text>
      <sha1>g6aqxhudak46ezcaihzv3nzqdmap2e8</sha1>
    </revision>
  </page>
  <page>
    <title>Vltava</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>1056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="278" sha1="s0c2fm7xfxr1bggzoi75bpun3rqpi1x" xml:space="preserve">{{Infobox river
| name = Vltava
| city = [[Prague]]
| country = [[Czech Republic]]
}}
The '''Vltava''' is the longest river in the [[Czech Republic]]. It flows through [[Prague]], under the Charles Bridge, and joins the Elbe, which runs on into [[Germany]].

[[Category:Rivers]]</text>
      <sha1>s0c2fm7xfxr1bggzoi75bpun3rqpi1x</sha1>
    </revision>
  </page>
  <page>
    <title>Yangtze</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>1057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="321" sha1="1udnmg8okqqk4x1mp53ppi69co2pcge" xml:space="preserve">{{Infobox river
| name = Yangtze
| city = [[Shanghai]]
| country = [[China]]
}}
The '''Yangtze''' is the longest river in [[China]] and in Asia. It flows about 6,300 km from the Tibetan Plateau to the sea near [[Shanghai]]. A canal project carries some of the water of its basin north to [[Beijing]].

[[Category:Rivers]]</text>
      <sha1>1udnmg8okqqk4x1mp53ppi69co2pcge</sha1>
    </revision>
  </page>
  <page>
    <title>Yangtze River</title>
    <ns>0</ns>
    <id>58</id>
    <redirect title="Yangtze" />
    <revision>
      <id>1058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="6qgyyk8tfcjha623eft4n21atk9hyvp" xml:space="preserve">#REDIRECT [[Yangtze]]</text>
      <sha1>6qgyyk8tfcjha623eft4n21atk9hyvp</sha1>
    </revision>
  </page>
  <page>
    <title>Eiffel Tower</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>1059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" sha1="acm04pfp43b0ewckj64g1z1ben8hfty" xml:space="preserve">{{Infobox building
| name = Eiffel Tower
| city = [[Paris]]
| country = [[France]]
}}
The '''Eiffel Tower''' is an iron tower beside the [[Seine]] in [[Paris]], the capital of [[France]]. It was built for the world's fair of 1889 and is 330 metres tall.

[[Category:Buildings and structures]]</text>
      <sha1>acm04pfp43b0ewckj64g1z1ben8hfty</sha1>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>1060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="668" sha1="1lahhv15e3ec0pdrx36f31rqe7onxi8" xml:space="preserve">{{Infobox person
| name = Albert Einstein
| country = [[Germany]], [[Switzerland]], [[United States]]
}}
'''Albert Einstein''' (1879–1955) was a physicist, born in [[Germany]], who developed the [[theory of relativity]]. Einstein received the Nobel Prize in Physics for 1921.

== Life ==
Einstein worked in [[Bern]], [[Prague]] and [[Berlin]] before he moved to the [[US]] in 1933. His exchange of letters with [[Sigmund Freud]] on war was published that year.&lt;ref&gt;''Why War?'', published in [[Paris]] in 1933.&lt;/ref&gt;

== Notes ==
{{Reflist}}

[[Category:People]]

[[de:Albert Einstein]]
[[es:Albert Einstein]]
[[fr:Albert Einstein]]
[[zh:阿尔伯特·爱因斯坦]]</text>
      <sha1>1lahhv15e3ec0pdrx36f31rqe7onxi8</sha1>
    </revision>
  </page>
  <page>
    <title>Einstein</title>
    <ns>0</ns>
    <id>61</id>
    <redirect title="Albert Einstein" />
    <revision>
      <id>1061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="2909q6owlhq2w7vmk1lfqbur72n8361" xml:space="preserve">#REDIRECT [[Albert Einstein]]</text>
      <sha1>2909q6owlhq2w7vmk1lfqbur72n8361</sha1>
    </revision>
  </page>
  <page>
    <title>Sigmund Freud</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>1062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="433" sha1="o9oz50xowy85g1qwy4yum2x84q9o1ys" xml:space="preserve">{{Infobox person
| name = Sigmund Freud
| country = [[Austria]]
}}
'''Sigmund Freud''' (1856–1939) was an [[Austria]]n doctor and the founder of psychoanalysis. Freud studied at the [[University of Vienna]] and treated patients in [[Vienna]] for most of his life. In 1938 Freud fled to [[London]], where he died.

[[Category:People]]

[[de:Sigmund Freud]]
[[es:Sigmund Freud]]
[[fr:Sigmund Freud]]
[[zh:西格蒙德·弗洛伊德]]</text>
      <sha1>o9oz50xowy85g1qwy4yum2x84q9o1ys</sha1>
    </revision>
  </page>
  <page>
    <title>Wolfgang Amadeus Mozart</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="441" sha1="jv6wkr501eslkbf2x1hltzoq8p5kz95" xml:space="preserve">'''Wolfgang Amadeus Mozart''' (1756–1791) was a composer, born in Salzburg in what is now [[Austria]]. As a child Mozart played in [[Paris]] and [[London]]. He settled in [[Vienna]] in 1781 and wrote operas, symphonies and concertos, including ''Don Giovanni'' for [[Prague]].

[[Category:People]]

[[de:Wolfgang Amadeus Mozart]]
[[es:Wolfgang Amadeus Mozart]]
[[fr:Wolfgang Amadeus Mozart]]
[[zh:沃尔夫冈·阿马德乌斯·莫扎特]]</text>
      <sha1>jv6wkr501eslkbf2x1hltzoq8p5kz95</sha1>
    </revision>
  </page>
  <page>
    <title>Mozart</title>
    <ns>0</ns>
    <id>64</id>
    <redirect title="Wolfgang Amadeus Mozart" />
    <revision>
      <id>1064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="r69rfo2dzf2vo1idunxpd2x1mm6bkuu" xml:space="preserve">#REDIRECT [[Wolfgang Amadeus Mozart]]</text>
      <sha1>r69rfo2dzf2vo1idunxpd2x1mm6bkuu</sha1>
    </revision>
  </page>
  <page>
    <title>Theory of relativity</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>1065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="308" sha1="215ez7szo244g7i8t573keldtoht467" xml:space="preserve">The '''theory of relativity''' describes space, time and gravity. [[Albert Einstein]] published the special theory in [[Bern]] in 1905 and the general theory in [[Berlin]] in 1915. It explains the orbit of the planet [[Mercury (planet)|Mercury]] and the bending of light by the [[Sun]].

[[Category:Science]]</text>
      <sha1>215ez7szo244g7i8t573keldtoht467</sha1>
    </revision>
  </page>
  <page>
    <title>Relativity</title>
    <ns>0</ns>
    <id>66</id>
    <redirect title="Theory of relativity" />
    <revision>
      <id>1066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="59fzkxyglyhyoapdcr81pgcj5uu2w8f" xml:space="preserve">#REDIRECT [[Theory of relativity]]</text>
      <sha1>59fzkxyglyhyoapdcr81pgcj5uu2w8f</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>1067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="560" sha1="0mvyjgwpfif4kc9wufjx5ls4387dc8m" xml:space="preserve">{{Infobox planet
| name = Mercury
| star = [[Sun]]
}}
'''Mercury''' is the smallest [[planet]] in the [[Solar System]] and the closest to the [[Sun]]. It completes an orbit in 88 days, inside the orbit of [[Venus]]. Its rocky surface is covered in craters, and it has no moon and almost no atmosphere.

== Name ==
The planet is named after the Roman god [[Mercury (mythology)|Mercury]]. Astronomers have studied it with telescopes and spacecraft.

[[Category:Astronomy]]

[[de:Merkur (Planet)]]
[[es:Mercurio (planeta)]]
[[fr:Mercure (planète)]]
[[zh:水星]]</text>
      <sha1>0mvyjgwpfif4kc9wufjx5ls4387dc8m</sha1>
    </revision>
  </page>
  <page>
    <title>Planet Mercury</title>
    <ns>0</ns>
    <id>68</id>
    <redirect title="Mercury (planet)" />
    <revision>
      <id>1068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="pog3ah7ob52c502itrbs355qyelnu20" xml:space="preserve">#REDIRECT [[Mercury (planet)]]</text>
      <sha1>pog3ah7ob52c502itrbs355qyelnu20</sha1>
    </revision>
  </page>
  <page>
    <title>Venus</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="416" sha1="9a1d4p4htbwglq9qh3hjh6pw0ac2130" xml:space="preserve">{{Infobox planet
| name = Venus
| star = [[Sun]]
}}
'''Venus''' is the second [[planet]] from the [[Sun]], with an orbit between those of [[Mercury (planet)|Mercury]] and [[Earth]]. Its thick atmosphere makes it the hottest planet in the [[Solar System]]. It is named after a goddess of [[Roman mythology]].

[[Category:Astronomy]]

[[de:Venus (Planet)]]
[[es:Venus (planeta)]]
[[fr:Vénus (planète)]]
[[zh:金星]]</text>
      <sha1>9a1d4p4htbwglq9qh3hjh6pw0ac2130</sha1>
    </revision>
  </page>
  <page>
    <title>Earth</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>1070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="354" sha1="h4a53hqywxau9vrvkjga0f4cxxqvjeo" xml:space="preserve">{{Infobox planet
| name = Earth
| star = [[Sun]]
}}
'''Earth''' is the third [[planet]] from the [[Sun]], after [[Mercury (planet)|Mercury]] and [[Venus]]. It has one moon, and oceans cover most of its surface. It is the only place in the [[Solar System]] where life is known.

[[Category:Astronomy]]

[[de:Erde]]
[[es:Tierra]]
[[fr:Terre]]
[[zh:地球]]</text>
      <sha1>h4a53hqywxau9vrvkjga0f4cxxqvjeo</sha1>
    </revision>
  </page>
  <page>
    <title>Sun</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>1071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="279" sha1="32cpe80ezuc5d2mepju74li1q563ws8" xml:space="preserve">The '''Sun''' is the star at the centre of the [[Solar System]]. Eight [[planet]]s orbit it, of which [[Mercury (planet)|Mercury]] is the closest. Its light takes about eight minutes to reach [[Earth]].

[[Category:Astronomy]]

[[de:Sonne]]
[[es:Sol]]
[[fr:Soleil]]
[[zh:太阳]]</text>
      <sha1>32cpe80ezuc5d2mepju74li1q563ws8</sha1>
    </revision>
  </page>
  <page>
    <title>Solar System</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>1072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" sha1="02vllnn4rt1zvv71ij7iz98upxxetuu" xml:space="preserve">The '''Solar System''' consists of the [[Sun]] and the bodies that orbit it. The four inner [[planet]]s, [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and Mars, are small and rocky. The outer planets are giants with many moons.

[[Category:Astronomy]]

[[de:Sonnensystem]]
[[es:Sistema solar]]
[[fr:Système solaire]]
[[zh:太阳系]]</text>
      <sha1>02vllnn4rt1zvv71ij7iz98upxxetuu</sha1>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="341" sha1="fh849qzldaz0ayjsbtt9n1qnx5wjeoy" xml:space="preserve">A '''planet''' is a large, round body in orbit around a star such as the [[Sun]]. The [[Solar System]] has eight, from [[Mercury (planet)|Mercury]], the smallest, to Jupiter, the largest. With telescopes, astronomers have found thousands far from [[Earth]].

[[Category:Astronomy]]

[[de:Planet]]
[[es:Planeta]]
[[fr:Planète]]
[[zh:行星]]</text>
      <sha1>fh849qzldaz0ayjsbtt9n1qnx5wjeoy</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>1074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="494" sha1="ilmyaplcyvim9mtvps11tuxnegqodbb" xml:space="preserve">{{Infobox element
| name = Mercury
| category = [[Metal]]
}}
'''Mercury''' is a [[chemical element]] with the symbol Hg and atomic number 80. It is a heavy, silvery [[metal]] that is liquid at room temperature. Its vapour is toxic, and the poison builds up in fish.

== Uses ==
Mercury was long used in [[thermometer]]s and to extract [[gold]] from ore. Much of it was mined in [[Spain]].

[[Category:Chemistry]]

[[de:Quecksilber]]
[[es:Mercurio (elemento)]]
[[fr:Mercure (chimie)]]
[[zh:汞]]</text>
      <sha1>ilmyaplcyvim9mtvps11tuxnegqodbb</sha1>
    </revision>
  </page>
  <page>
    <title>Quicksilver</title>
    <ns>0</ns>
    <id>75</id>
    <redirect title="Mercury (element)" />
    <revision>
      <id>1075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="s403wpbujcrsuvrzwjhn9ed58w9bera" xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
      <sha1>s403wpbujcrsuvrzwjhn9ed58w9bera</sha1>
    </revision>
  </page>
  <page>
    <title>Hg</title>
    <ns>0</ns>
    <id>76</id>
    <redirect title="Mercury (element)" />
    <revision>
      <id>1076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="s403wpbujcrsuvrzwjhn9ed58w9bera" xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
      <sha1>s403wpbujcrsuvrzwjhn9ed58w9bera</sha1>
    </revision>
  </page>
  <page>
    <title>Gold</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>1077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="335" sha1="rtyk1s7qyeofij878958288ngsyesjf" xml:space="preserve">{{Infobox element
| name = Gold
| category = [[Metal]]
}}
'''Gold''' is a [[chemical element]] with the symbol Au and atomic number 79. It is a soft, yellow [[metal]] used for coins and jewellery. It dissolves in liquid [[Mercury (element)|mercury]], which miners in the [[Amazon rainforest]] use to extract it.

[[Category:Chemistry]]</text>
      <sha1>rtyk1s7qyeofij878958288ngsyesjf</sha1>
    </revision>
  </page>
  <page>
    <title>Metal</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="338" sha1="qeat8pzjvo35fh6j8flal5nqlqhqvxk" xml:space="preserve">A '''metal''' is a shiny material that conducts heat and electricity. Most [[chemical element]]s are metals, such as iron, lead and [[gold]]. Nearly all are solid at room temperature, but [[Mercury (element)|mercury]] is liquid. Some heavy metals are toxic.

[[Category:Chemistry]]

[[de:Metalle]]
[[es:Metal]]
[[fr:Métal]]
[[zh:金属]]</text>
      <sha1>qeat8pzjvo35fh6j8flal5nqlqhqvxk</sha1>
    </revision>
  </page>
  <page>
    <title>Chemical element</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>1079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="358" sha1="mcqgngwp19yh9x5nslkdt49j4kaxm6f" xml:space="preserve">A '''chemical element''' is a substance whose atoms all have the same number of protons. The periodic table orders the elements by this atomic number: [[gold]] is 79 and [[Mercury (element)|mercury]] is 80. Most elements are [[metal]]s.

[[Category:Chemistry]]

[[de:Chemisches Element]]
[[es:Elemento químico]]
[[fr:Élément chimique]]
[[zh:化学元素]]</text>
      <sha1>mcqgngwp19yh9x5nslkdt49j4kaxm6f</sha1>
    </revision>
  </page>
  <page>
    <title>Thermometer</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="244" sha1="59qb4mcpkke85wchi1ul0ompre35tmm" xml:space="preserve">A '''thermometer''' is an instrument that measures temperature. Older ones hold [[Mercury (element)|mercury]], a liquid [[metal]] that expands in a glass tube. Because it is toxic, much of [[Europe]] has banned their sale.

[[Category:Science]]</text>
      <sha1>59qb4mcpkke85wchi1ul0ompre35tmm</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (mythology)</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>1081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="415" sha1="jirl5ozmqofjdgh0k46z2bx9nzg9iuv" xml:space="preserve">'''Mercury''' is the god of trade, travellers and thieves in [[Roman mythology]], and the messenger of the gods. He wears winged sandals and matches Hermes in [[Greek mythology]]. Merchants worshipped him at a temple in [[Rome]], and the planet [[Mercury (planet)|Mercury]] bears his name.

[[Category:Mythology]]

[[de:Merkur (Mythologie)]]
[[es:Mercurio (mitología)]]
[[fr:Mercure (mythologie)]]
[[zh:墨丘利]]</text>
      <sha1>jirl5ozmqofjdgh0k46z2bx9nzg9iuv</sha1>
    </revision>
  </page>
  <page>
    <title>Mercurius</title>
    <ns>0</ns>
    <id>82</id>
    <redirect title="Mercury (mythology)" />
    <revision>
      <id>1082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="ojy4z7rgb3dsxbb2zdb1qrlz1zymex8" xml:space="preserve">#REDIRECT [[Mercury (mythology)]]</text>
      <sha1>ojy4z7rgb3dsxbb2zdb1qrlz1zymex8</sha1>
    </revision>
  </page>
  <page>
    <title>Roman mythology</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>1083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="401" sha1="7lkbkandl7olbez7zcsg9d0iordzwbw" xml:space="preserve">'''Roman mythology''' is the body of legends about the gods and heroes of ancient [[Rome]]. Its gods include Jupiter, Mars and the messenger [[Mercury (mythology)|Mercury]]. It borrowed much from [[Greek mythology]], and traced the Romans back to a hero who fled from [[Troy]].

[[Category:Mythology]]

[[de:Römische Mythologie]]
[[es:Mitología romana]]
[[fr:Mythologie romaine]]
[[zh:罗马神话]]</text>
      <sha1>7lkbkandl7olbez7zcsg9d0iordzwbw</sha1>
    </revision>
  </page>
  <page>
    <title>Greek mythology</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>1084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="402" sha1="9x01ylazdr6j641wd7o5rk4h9crtjbj" xml:space="preserve">'''Greek mythology''' is the body of legends about the gods and heroes of ancient Greece. Its best-known story is the [[Trojan War]], which began when the prince [[Paris (mythology)|Paris]] carried off [[Helen of Troy|Helen]]. Many of its gods reappear in [[Roman mythology]].

[[Category:Mythology]]

[[de:Griechische Mythologie]]
[[es:Mitología griega]]
[[fr:Mythologie grecque]]
[[zh:希腊神话]]</text>
      <sha1>9x01ylazdr6j641wd7o5rk4h9crtjbj</sha1>
    </revision>
  </page>
  <page>
    <title>Paris (mythology)</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>1085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="371" sha1="456nkjr83q4eploxxann3spwez77w1k" xml:space="preserve">'''Paris''' is a prince of [[Troy]] in [[Greek mythology]], a son of King Priam. He gave the golden apple to the goddess Aphrodite and carried off [[Helen of Troy|Helen]] from Sparta, which started the [[Trojan War]]. Paris killed the hero Achilles with an arrow.

[[Category:Mythology]]

[[de:Paris (Mythologie)]]
[[es:Paris (mitología)]]
[[fr:Pâris]]
[[zh:帕里斯]]</text>
      <sha1>456nkjr83q4eploxxann3spwez77w1k</sha1>
    </revision>
  </page>
  <page>
    <title>Paris of Troy</title>
    <ns>0</ns>
    <id>86</id>
    <redirect title="Paris (mythology)" />
    <revision>
      <id>1086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="traxg0anww3k9n73vz41jusplg383q1" xml:space="preserve">#REDIRECT [[Paris (mythology)]]</text>
      <sha1>traxg0anww3k9n73vz41jusplg383q1</sha1>
    </revision>
  </page>
  <page>
    <title>Helen of Troy</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>1087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1087</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="368" sha1="aqdrrr7bffeb60z60snt6lhvd2ytg4e" xml:space="preserve">'''Helen''' is the queen of Sparta in [[Greek mythology]], said to be the most beautiful woman in the world. The prince [[Paris (mythology)|Paris]] took her to [[Troy]], and her husband Menelaus fought the [[Trojan War]] to win her back.

[[Category:Mythology]]

[[de:Helena (Mythologie)]]
[[es:Helena (mitología)]]
[[fr:Hélène (mythologie)]]
[[zh:海伦 (神话)]]</text>
      <sha1>aqdrrr7bffeb60z60snt6lhvd2ytg4e</sha1>
    </revision>
  </page>
  <page>
    <title>Troy</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>1088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1088</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="286" sha1="7oy0xhhzzk3ngbmjlwcps5tmk25vah9" xml:space="preserve">'''Troy''' was an ancient city in what is now Turkey. In [[Greek mythology]] it is the home of King Priam and his sons Hector and [[Paris (mythology)|Paris]], and it falls at the end of the [[Trojan War]].

[[Category:Mythology]]

[[de:Troja]]
[[es:Troya]]
[[fr:Troie]]
[[zh:特洛伊]]</text>
      <sha1>7oy0xhhzzk3ngbmjlwcps5tmk25vah9</sha1>
    </revision>
  </page>
  <page>
    <title>Ilion</title>
    <ns>0</ns>
    <id>89</id>
    <redirect title="Troy" />
    <revision>
      <id>1089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1089</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="7dtmvrr8r7kltgzxxbu4ddn6lsltnu5" xml:space="preserve">#REDIRECT [[Troy]]</text>
      <sha1>7dtmvrr8r7kltgzxxbu4ddn6lsltnu5</sha1>
    </revision>
  </page>
  <page>
    <title>Trojan War</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>1090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1090</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="287" sha1="herf1lcidl7m0gw2cmryji01wl7io4n" xml:space="preserve">The '''Trojan War''' is a war in [[Greek mythology]]. After [[Paris (mythology)|Paris]] carried off [[Helen of Troy|Helen]], the Greeks besieged [[Troy]] for ten years and took it with a wooden horse. Homer's ''Iliad'' tells of the hero Achilles in its last year.

[[Category:Mythology]]</text>
      <sha1>herf1lcidl7m0gw2cmryji01wl7io4n</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>1091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1091</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="497" sha1="r8bsi0rrik453ulcjek4frwdnmh9otf" xml:space="preserve">{{Other uses}}
{{Taxobox
| name = Jaguar
| family = [[Felidae]]
}}
The '''jaguar''' is the largest wild [[Felidae|cat]] of the Americas. It lives in the [[Amazon rainforest]] and other forests and wetlands, above all in [[Brazil]]. The animal has spotted fur like the [[leopard]].

== Hunting ==
This predator swims well and hunts prey such as deer, capybaras and caimans, which it kills with a powerful bite.

[[Category:Felids]]

[[de:Jaguar]]
[[es:Panthera onca]]
[[fr:Jaguar]]
[[zh:美洲豹]]</text>
      <sha1>r8bsi0rrik453ulcjek4frwdnmh9otf</sha1>
    </revision>
  </page>
  <page>
    <title>Panthera onca</title>
    <ns>0</ns>
    <id>92</id>
    <redirect title="Jaguar" />
    <revision>
      <id>1092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1092</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="6gx04dcg104xi7j9bgvfki6pgahcnnf" xml:space="preserve">#REDIRECT [[Jaguar]]</text>
      <sha1>6gx04dcg104xi7j9bgvfki6pgahcnnf</sha1>
    </revision>
  </page>
  <page>
    <title>Leopard</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>1093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1093</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="290" sha1="ll8fs8or0i0i351es8yv6oorj82al08" xml:space="preserve">{{Taxobox
| name = Leopard
| family = [[Felidae]]
}}
The '''leopard''' is a large wild [[Felidae|cat]] of Africa and Asia, including parts of [[China]]. Its spotted fur resembles that of the [[jaguar]], a heavier animal. It hunts at night and drags its prey into trees.

[[Category:Felids]]</text>
      <sha1>ll8fs8or0i0i351es8yv6oorj82al08</sha1>
    </revision>
  </page>
  <page>
    <title>Felidae</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>1094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1094</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="310" sha1="jyw2v6vnzup3cop2mvj49xuu1ubh9vx" xml:space="preserve">'''Felidae''' is the family of cats, predators that hunt their prey with sharp claws and teeth. Its big wild species are the lion, the tiger, the [[leopard]] and the [[jaguar]], which hunts in the [[Amazon rainforest|rainforest]].

[[Category:Felids]]

[[de:Katzen]]
[[es:Felidae]]
[[fr:Felidae]]
[[zh:猫科]]</text>
      <sha1>jyw2v6vnzup3cop2mvj49xuu1ubh9vx</sha1>
    </revision>
  </page>
  <page>
    <title>Cat family</title>
    <ns>0</ns>
    <id>95</id>
    <redirect title="Felidae" />
    <revision>
      <id>1095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1095</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="pzjecompic1u1vye950glmdw9sgzcww" xml:space="preserve">#REDIRECT [[Felidae]]</text>
      <sha1>pzjecompic1u1vye950glmdw9sgzcww</sha1>
    </revision>
  </page>
  <page>
    <title>Amazon rainforest</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>1096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1096</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="293" sha1="2g6cydu5p49ogi1n2sqa3bcys57fckr" xml:space="preserve">The '''Amazon rainforest''' is the largest tropical forest on [[Earth]], most of it in [[Brazil]]. Its animals include monkeys, parrots and the [[jaguar]], the top predator of the jungle. Mining for [[gold]] pollutes its rivers with toxic [[Mercury (element)|mercury]].

[[Category:Geography]]</text>
      <sha1>2g6cydu5p49ogi1n2sqa3bcys57fckr</sha1>
    </revision>
  </page>
  <page>
    <title>Amazonia</title>
    <ns>0</ns>
    <id>97</id>
    <redirect title="Amazon rainforest" />
    <revision>
      <id>1097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1097</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="84unv2pa5ojzbypgs8pb97wosb0yy6j" xml:space="preserve">#REDIRECT [[Amazon rainforest]]</text>
      <sha1>84unv2pa5ojzbypgs8pb97wosb0yy6j</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar Cars</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>1098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1098</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="472" sha1="br4wyhcx95b1618413dk7fpm5p6hwfr" xml:space="preserve">{{Infobox company
| name = Jaguar Cars
| city = [[Coventry]]
| country = [[United Kingdom]]
}}
'''Jaguar''' is a [[United Kingdom|British]] maker of luxury [[car]]s, based in [[Coventry]], [[England]]. The company is known for fast saloons and sports cars with powerful engines, such as the E-Type model. Its drivers won the race at Le Mans in [[France]] seven times.

[[Category:Cars]]

[[de:Jaguar Cars]]
[[es:Jaguar Cars]]
[[fr:Jaguar (entreprise)]]
[[zh:捷豹汽车]]</text>
      <sha1>br4wyhcx95b1618413dk7fpm5p6hwfr</sha1>
    </revision>
  </page>
  <page>
    <title>Car</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>1099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1099</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="349" sha1="n46zjsoq5hbfo3k9vhwkvefmbd4u72q" xml:space="preserve">A '''car''' is a road vehicle with wheels and an engine, steered by a driver. Carl Benz patented one in [[Germany]] in 1886. Makers of luxury and sports models include Porsche and [[Jaguar Cars|Jaguar]], and [[China]] now builds more cars than any other country.

[[Category:Cars]]

[[de:Automobil]]
[[es:Automóvil]]
[[fr:Automobile]]
[[zh:汽车]]</text>
      <sha1>n46zjsoq5hbfo3k9vhwkvefmbd4u72q</sha1>
    </revision>
  </page>
  <page>
    <title>Automobile</title>
    <ns>0</ns>
    <id>100</id>
    <redirect title="Car" />
    <revision>
      <id>1100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" sha1="c6x4yfqs3y6bcmvil10revd8njy6si5" xml:space="preserve">#REDIRECT [[Car]]</text>
      <sha1>c6x4yfqs3y6bcmvil10revd8njy6si5</sha1>
    </revision>
  </page>
  <page>
    <title>River Aire</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>1101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="227" sha1="emix4p19khoc349o1b7dvpnq5yjf5j0" xml:space="preserve">{{Infobox river
| name = River Aire
| city = [[Leeds]]
| country = [[England]]
}}
The '''River Aire''' is a river in Yorkshire, [[England]]. It rises near Malham, flows through [[Leeds]] and joins the Ouse.

[[Category:Rivers]]</text>
      <sha1>emix4p19khoc349o1b7dvpnq5yjf5j0</sha1>
    </revision>
  </page>
  <page>
    <title>Yorkshire pudding</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>1102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="169" sha1="2pz28d4f8w014t8kbs8w0rebq5yjigf" xml:space="preserve">'''Yorkshire pudding''' is a baked dish of eggs, flour and milk from the north of [[England]]. It is often served with roast beef and gravy.

[[Category:Food and drink]]</text>
      <sha1>2pz28d4f8w014t8kbs8w0rebq5yjigf</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>1103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="211" sha1="3xmxgheg1oermsbf2aw3mg9tq2knv7s" xml:space="preserve">'''Mercury''' may refer to:
* [[Mercury (planet)]], the planet closest to the Sun
* [[Mercury (element)]], a liquid metal
* [[Mercury (mythology)]], a Roman god

{{Disambiguation}}

[[de:Merkur]]
[[es:Mercurio]]</text>
      <sha1>3xmxgheg1oermsbf2aw3mg9tq2knv7s</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar (disambiguation)</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>1104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="222" sha1="qvkl0x2x3zb0ihkscm4ewk97qj2f2bt" xml:space="preserve">'''Jaguar''' may refer to:
* [[Jaguar]], a large cat of the Americas
* [[Jaguar Cars]], a British car maker

{{Disambiguation}}

[[de:Jaguar (Begriffsklärung)]]
[[es:Jaguar (desambiguación)]]
[[zh:美洲虎 (消歧义)]]</text>
      <sha1>qvkl0x2x3zb0ihkscm4ewk97qj2f2bt</sha1>
    </revision>
  </page>
  <page>
    <title>Paris (disambiguation)</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>1105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="261" sha1="1e1wd4ly8agjsgy6r563i356vok4hcj" xml:space="preserve">'''Paris''' may refer to:
* [[Paris]], the capital of France
* [[Paris (mythology)]], a prince of Troy
* [[Paris, Texas]], a town in the United States

{{Disambiguation}}

[[de:Paris (Begriffsklärung)]]
[[es:París (desambiguación)]]
[[zh:巴黎 (消歧义)]]</text>
      <sha1>1e1wd4ly8agjsgy6r563i356vok4hcj</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Geography</title>
    <ns>14</ns>
    <id>106</id>
    <revision>
      <id>1106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="79" sha1="myt67i9lqewuxs2ohtwcge0g9wkx755" xml:space="preserve">[[de:Kategorie:Geographie]]
[[es:Categoría:Geografía]]
[[zh:Category:地理]]</text>
      <sha1>myt67i9lqewuxs2ohtwcge0g9wkx755</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cities</title>
    <ns>14</ns>
    <id>107</id>
    <revision>
      <id>1107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="96" sha1="omyp6zl1cotnhcelb734e1bfajpbw4z" xml:space="preserve">[[Category:Geography]]

[[de:Kategorie:Stadt]]
[[es:Categoría:Ciudades]]
[[zh:Category:城市]]</text>
      <sha1>omyp6zl1cotnhcelb734e1bfajpbw4z</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Capitals</title>
    <ns>14</ns>
    <id>108</id>
    <revision>
      <id>1108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="99" sha1="4ocs4cmq21mr5lajlet6lp25rerne9v" xml:space="preserve">[[Category:Cities]]

[[de:Kategorie:Hauptstadt]]
[[es:Categoría:Capitales]]
[[zh:Category:首都]]</text>
      <sha1>4ocs4cmq21mr5lajlet6lp25rerne9v</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cities in England</title>
    <ns>14</ns>
    <id>109</id>
    <revision>
      <id>1109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="125" sha1="lwjhfiyqlnsfgj5bxjluvciei1olca8" xml:space="preserve">[[Category:Cities]]

[[de:Kategorie:Ort in England]]
[[es:Categoría:Ciudades de Inglaterra]]
[[zh:Category:英格兰城市]]</text>
      <sha1>lwjhfiyqlnsfgj5bxjluvciei1olca8</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cities in China</title>
    <ns>14</ns>
    <id>110</id>
    <revision>
      <id>1110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="115" sha1="hw5j5an9nd87aiioqowtbing2bakcvv" xml:space="preserve">[[Category:Cities]]

[[de:Kategorie:Ort in China]]
[[es:Categoría:Ciudades de China]]
[[zh:Category:中国城市]]</text>
      <sha1>hw5j5an9nd87aiioqowtbing2bakcvv</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Places in the United States</title>
    <ns>14</ns>
    <id>111</id>
    <revision>
      <id>1111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="148" sha1="h2i2hc532dxo3xl3t77q7us7eysvw17" xml:space="preserve">[[Category:Geography]]

[[de:Kategorie:Geographie (Vereinigte Staaten)]]
[[es:Categoría:Geografía de Estados Unidos]]
[[zh:Category:美国地理]]</text>
      <sha1>h2i2hc532dxo3xl3t77q7us7eysvw17</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Countries</title>
    <ns>14</ns>
    <id>112</id>
    <revision>
      <id>1112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="95" sha1="h5wcre1kwy5ne8vwshrzw656s59dd0q" xml:space="preserve">[[Category:Geography]]

[[de:Kategorie:Staat]]
[[es:Categoría:Países]]
[[zh:Category:国家]]</text>
      <sha1>h5wcre1kwy5ne8vwshrzw656s59dd0q</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Europe</title>
    <ns>14</ns>
    <id>113</id>
    <revision>
      <id>1113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="121" sha1="56u9xz2catz2rf7hghdtwa32628tdiz" xml:space="preserve">[[Category:Countries]]

[[de:Kategorie:Staat in Europa]]
[[es:Categoría:Países de Europa]]
[[zh:Category:欧洲国家]]</text>
      <sha1>56u9xz2catz2rf7hghdtwa32628tdiz</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Rivers</title>
    <ns>14</ns>
    <id>114</id>
    <revision>
      <id>1114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="93" sha1="k502i7pbdx7ntkb70h0pcaqzxmpnnzj" xml:space="preserve">[[Category:Geography]]

[[de:Kategorie:Fluss]]
[[es:Categoría:Ríos]]
[[zh:Category:河流]]</text>
      <sha1>k502i7pbdx7ntkb70h0pcaqzxmpnnzj</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Buildings and structures</title>
    <ns>14</ns>
    <id>115</id>
    <revision>
      <id>1115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="92" sha1="hnuib76f1rev6wuanfhrqytb406cd7d" xml:space="preserve">[[de:Kategorie:Bauwerk]]
[[es:Categoría:Edificios y estructuras]]
[[zh:Category:建筑物]]</text>
      <sha1>hnuib76f1rev6wuanfhrqytb406cd7d</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Universities</title>
    <ns>14</ns>
    <id>116</id>
    <revision>
      <id>1116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="106" sha1="ppuq7alrz66pnm5hay903uphf3okziu" xml:space="preserve">[[Category:Science]]

[[de:Kategorie:Universität]]
[[es:Categoría:Universidades]]
[[zh:Category:大学]]</text>
      <sha1>ppuq7alrz66pnm5hay903uphf3okziu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:People</title>
    <ns>14</ns>
    <id>117</id>
    <revision>
      <id>1117</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1117</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="73" sha1="iz8gp5svku1jzf41yunfkfdmc3un1tk" xml:space="preserve">[[de:Kategorie:Person]]
[[es:Categoría:Personas]]
[[zh:Category:人物]]</text>
      <sha1>iz8gp5svku1jzf41yunfkfdmc3un1tk</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Science</title>
    <ns>14</ns>
    <id>118</id>
    <revision>
      <id>1118</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1118</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="78" sha1="3a3b7v6ho2bldv5syjo5or6u7i34dfw" xml:space="preserve">[[de:Kategorie:Wissenschaft]]
[[es:Categoría:Ciencia]]
[[zh:Category:科学]]</text>
      <sha1>3a3b7v6ho2bldv5syjo5or6u7i34dfw</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Astronomy</title>
    <ns>14</ns>
    <id>119</id>
    <revision>
      <id>1119</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1119</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="105" sha1="7n1ne4jakpsjjeetecqiludmuvn7yxv" xml:space="preserve">[[Category:Science]]

[[de:Kategorie:Astronomie]]
[[es:Categoría:Astronomía]]
[[zh:Category:天文学]]</text>
      <sha1>7n1ne4jakpsjjeetecqiludmuvn7yxv</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Chemistry</title>
    <ns>14</ns>
    <id>120</id>
    <revision>
      <id>1120</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1120</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="95" sha1="g39kplbeza32wvbvnl0g67b8dx9qhsy" xml:space="preserve">[[Category:Science]]

[[de:Kategorie:Chemie]]
[[es:Categoría:Química]]
[[zh:Category:化学]]</text>
      <sha1>g39kplbeza32wvbvnl0g67b8dx9qhsy</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Mythology</title>
    <ns>14</ns>
    <id>121</id>
    <revision>
      <id>1121</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1121</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="79" sha1="29uu3jfgesey7wllwewejtqa3d4pg94" xml:space="preserve">[[de:Kategorie:Mythologie]]
[[es:Categoría:Mitología]]
[[zh:Category:神话]]</text>
      <sha1>29uu3jfgesey7wllwewejtqa3d4pg94</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Felids</title>
    <ns>14</ns>
    <id>122</id>
    <revision>
      <id>1122</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1122</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="73" sha1="p2o1xfxot6izsqa04nehqz63ek8vrmc" xml:space="preserve">[[de:Kategorie:Katzen]]
[[es:Categoría:Félidos]]
[[zh:Category:猫科]]</text>
      <sha1>p2o1xfxot6izsqa04nehqz63ek8vrmc</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cars</title>
    <ns>14</ns>
    <id>123</id>
    <revision>
      <id>1123</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1123</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="80" sha1="19htgbmox93crho7a5ui01mzliq2i3f" xml:space="preserve">[[de:Kategorie:Automobil]]
[[es:Categoría:Automóviles]]
[[zh:Category:汽车]]</text>
      <sha1>19htgbmox93crho7a5ui01mzliq2i3f</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Food and drink</title>
    <ns>14</ns>
    <id>124</id>
    <revision>
      <id>1124</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1124</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="88" sha1="4ir2lnbzbt6npcikvwj2ivsv6uxb8u7" xml:space="preserve">[[de:Kategorie:Essen und Trinken]]
[[es:Categoría:Gastronomía]]
[[zh:Category:饮食]]</text>
      <sha1>4ir2lnbzbt6npcikvwj2ivsv6uxb8u7</sha1>
    </revision>
  </page>
</mediawiki>
