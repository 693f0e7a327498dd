<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="de">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>dewiki</dbname>
    <base>https://de.wikipedia.org/wiki/Wikipedia:Hauptseite</base>
    <generator>MediaWiki 1.46.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Medium</namespace>
      <namespace key="-1" case="first-letter">Spezial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Diskussion</namespace>
      <namespace key="2" case="first-letter">Benutzer</namespace>
      <namespace key="3" case="first-letter">Benutzer Diskussion</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia Diskussion</namespace>
      <namespace key="6" case="first-letter">Datei</namespace>
      <namespace key="7" case="first-letter">Datei Diskussion</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki Diskussion</namespace>
      <namespace key="10" case="first-letter">Vorlage</namespace>
      <namespace key="11" case="first-letter">Vorlage Diskussion</namespace>
      <namespace key="12" case="first-letter">Hilfe</namespace>
      <namespace key="13" case="first-letter">Hilfe Diskussion</namespace>
      <namespace key="14" case="first-letter">Kategorie</namespace>
      <namespace key="15" case="first-letter">Kategorie Diskussion</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Wien</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="604" sha1="k9uhtyzdwuappzulzr7z57bck7iov8u" xml:space="preserve">{{Infobox Ort
| Name = Wien
| Staat = [[Österreich]]
| Fluss = [[Donau]]
}}
'''Wien''' ist die Hauptstadt und größte Stadt [[Österreich]]s. Sie liegt an der [[Donau]] und hat rund zwei Millionen Einwohner.

[[Datei:Vienna skyline.jpg|mini|Die Altstadt von Wien, der Hauptstadt von [[Österreich]]]]

== Kultur ==
Die Stadt ist für Musik, Kaffeehäuser und den [[Heuriger|Heurigen]] bekannt. [[Mozart]] komponierte hier seine bekanntesten Opern, und [[Sigmund Freud]] lehrte an der [[Universität Wien]].

[[Kategorie:Hauptstadt]]

[[en:Vienna]]
[[es:Viena]]
[[fr:Vienne (Autriche)]]
[[zh:维也纳]]</text>
      <sha1>k9uhtyzdwuappzulzr7z57bck7iov8u</sha1>
    </revision>
  </page>
  <page>
    <title>Bundeshauptstadt Wien</title>
    <ns>0</ns>
    <id>2</id>
    <redirect title="Wien" />
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="it9l059vajn8n3asa8zcaedluo9dt72" xml:space="preserve">#WEITERLEITUNG [[Wien]]</text>
      <sha1>it9l059vajn8n3asa8zcaedluo9dt72</sha1>
    </revision>
  </page>
  <page>
    <title>Universität Wien</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="454" sha1="0vz4q825zf3gnz9nl8bh422dav4zhpk" xml:space="preserve">{{Infobox Hochschule
| Name = Universität Wien
| Stadt = [[Wien]]
| Staat = [[Österreich]]
}}
Die '''Universität Wien''' ist eine staatliche Universität in [[Wien]]. Sie wurde 1365 gegründet und ist die größte Hochschule in [[Österreich]]. [[Sigmund Freud]] studierte dort Medizin und wurde später Professor.

[[Kategorie:Universität]]

[[en:University of Vienna]]
[[es:Universidad de Viena]]
[[fr:Université de Vienne]]
[[zh:维也纳大学]]</text>
      <sha1>0vz4q825zf3gnz9nl8bh422dav4zhpk</sha1>
    </revision>
  </page>
  <page>
    <title>Uni Wien</title>
    <ns>0</ns>
    <id>4</id>
    <redirect title="Universität Wien" />
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="36" sha1="l6rvr7byglybelhce64h4bivn4mrhf6" xml:space="preserve">#WEITERLEITUNG [[Universität Wien]]</text>
      <sha1>l6rvr7byglybelhce64h4bivn4mrhf6</sha1>
    </revision>
  </page>
  <page>
    <title>Lissabon</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="370" sha1="tw9w96rholxoi3ny0cokyvv6mzxmwu4" xml:space="preserve">{{Infobox Ort
| Name = Lissabon
| Staat = [[Portugal]]
| Fluss = [[Tajo]]
}}
'''Lissabon''' ist die Hauptstadt und größte Stadt [[Portugal]]s. Die Hafenstadt liegt an der Mündung des [[Tajo]] im äußersten Westen [[Europa]]s. Ein Erdbeben zerstörte 1755 große Teile der Stadt.

[[Kategorie:Hauptstadt]]

[[en:Lisbon]]
[[es:Lisboa]]
[[fr:Lisbonne]]
[[zh:里斯本]]</text>
      <sha1>tw9w96rholxoi3ny0cokyvv6mzxmwu4</sha1>
    </revision>
  </page>
  <page>
    <title>Prag</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="398" sha1="f9e49mp5h27wznpteokwjd58ouevzt5" xml:space="preserve">{{Infobox Ort
| Name = Prag
| Staat = [[Tschechien]]
| Fluss = [[Moldau]]
}}
'''Prag''' ist die Hauptstadt und größte Stadt von [[Tschechien]]. Die [[Moldau]] fließt an der Altstadt vorbei. [[Mozart]]s Oper ''Don Giovanni'' wurde hier 1787 uraufgeführt, und [[Einstein]] lehrte von 1911 bis 1912 in der Stadt.

[[Kategorie:Hauptstadt]]

[[en:Prague]]
[[es:Praga]]
[[fr:Prague]]
[[zh:布拉格]]</text>
      <sha1>f9e49mp5h27wznpteokwjd58ouevzt5</sha1>
    </revision>
  </page>
  <page>
    <title>Praha</title>
    <ns>0</ns>
    <id>7</id>
    <redirect title="Prag" />
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="nerqmjf1borkuniggiapefh4j7gxlnn" xml:space="preserve">#WEITERLEITUNG [[Prag]]</text>
      <sha1>nerqmjf1borkuniggiapefh4j7gxlnn</sha1>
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
      <text bytes="339" sha1="imew3qq4k75qgrt0jyb3spveghdewcu" xml:space="preserve">{{Infobox Ort
| Name = Madrid
| Staat = [[Spanien]]
}}
'''Madrid''' ist die Hauptstadt und größte Stadt [[Spanien]]s. Sie liegt auf einer Hochebene im Einzugsgebiet des [[Tajo]]. In der Stadt steht der Prado, eines der großen Kunstmuseen [[Europa]]s.

[[Kategorie:Hauptstadt]]

[[en:Madrid]]
[[es:Madrid]]
[[fr:Madrid]]
[[zh:马德里]]</text>
      <sha1>imew3qq4k75qgrt0jyb3spveghdewcu</sha1>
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
      <text bytes="387" sha1="jjkf6vrlcnnkx3yde5nknxerdhnt7wc" xml:space="preserve">{{Infobox Ort
| Name = Bern
| Staat = [[Schweiz]]
}}
'''Bern''' ist die Bundesstadt und der Regierungssitz der [[Schweiz]]. Die mittelalterliche Altstadt liegt in einer Schleife der Aare. [[Albert Einstein]] arbeitete hier am Patentamt, als er 1905 die spezielle [[Relativitätstheorie]] veröffentlichte.

[[Kategorie:Hauptstadt]]

[[en:Bern]]
[[es:Berna]]
[[fr:Berne]]
[[zh:伯尔尼]]</text>
      <sha1>jjkf6vrlcnnkx3yde5nknxerdhnt7wc</sha1>
    </revision>
  </page>
  <page>
    <title>London</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="541" sha1="tqc0f0f6oplhl1o7j4221qtullf6dks" xml:space="preserve">{{Infobox Ort
| Name = London
| Staat = [[Vereinigtes Königreich]]
| Fluss = [[Themse]]
}}
'''London''' ist die Hauptstadt [[England]]s und des [[Vereinigtes Königreich|Vereinigten Königreichs]]. Die Stadt liegt an der [[Themse]] und hat rund neun Millionen Einwohner.

== Geschichte ==
Die Römer gründeten die Stadt im ersten Jahrhundert. Die U-Bahn wurde 1863 eröffnet, und seit 1994 fahren Züge direkt nach [[Paris]].

[[Kategorie:Hauptstadt]]
[[Kategorie:Ort in England]]

[[en:London]]
[[es:Londres]]
[[fr:Londres]]
[[zh:伦敦]]</text>
      <sha1>tqc0f0f6oplhl1o7j4221qtullf6dks</sha1>
    </revision>
  </page>
  <page>
    <title>Leeds</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="303" sha1="jvdi2505sd31qy3kuvysmdwpxnm0vj5" xml:space="preserve">{{Infobox Ort
| Name = Leeds
| Staat = [[Vereinigtes Königreich]]
}}
'''Leeds''' ist eine Stadt in Yorkshire im Norden [[England]]s. Sie wurde durch den Wollhandel reich. Züge erreichen [[London]] in gut zwei Stunden.

[[Kategorie:Ort in England]]

[[en:Leeds]]
[[es:Leeds]]
[[fr:Leeds]]
[[zh:利兹]]</text>
      <sha1>jvdi2505sd31qy3kuvysmdwpxnm0vj5</sha1>
    </revision>
  </page>
  <page>
    <title>Coventry</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="416" sha1="66rseq6obdilzavp5rqllwzyacfdlex" xml:space="preserve">{{Infobox Ort
| Name = Coventry
| Staat = [[Vereinigtes Königreich]]
}}
'''Coventry''' ist eine Stadt in der Mitte [[England]]s, nordwestlich von [[London]]. Sie war ein Zentrum der [[Vereinigtes Königreich|britischen]] Autoindustrie; [[Jaguar Cars|Jaguar]] baute dort in seinen Werken [[Automobil|Autos]] und Motoren.

[[Kategorie:Ort in England]]

[[en:Coventry]]
[[es:Coventry]]
[[fr:Coventry]]
[[zh:考文垂]]</text>
      <sha1>66rseq6obdilzavp5rqllwzyacfdlex</sha1>
    </revision>
  </page>
  <page>
    <title>Berlin</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="367" sha1="s3jxfi4svy8peq32jz72wz09bqe8hot" xml:space="preserve">{{Infobox Ort
| Name = Berlin
| Staat = [[Deutschland]]
}}
'''Berlin''' ist die Hauptstadt und größte Stadt [[Deutschland]]s und liegt an der [[Spree]]. Von 1961 bis 1989 teilte eine Mauer die Stadt. [[Albert Einstein]] vollendete hier 1915 die allgemeine [[Relativitätstheorie]].

[[Kategorie:Hauptstadt]]

[[en:Berlin]]
[[es:Berlín]]
[[fr:Berlin]]
[[zh:柏林]]</text>
      <sha1>s3jxfi4svy8peq32jz72wz09bqe8hot</sha1>
    </revision>
  </page>
  <page>
    <title>Peking</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="385" sha1="0ioesytl4il9hnnwz3dtr9i4suk6qvm" xml:space="preserve">{{Infobox Ort
| Name = Peking
| Staat = [[China]]
}}
'''Peking''' ist die Hauptstadt von [[China]]. Die Stadt liegt im Norden des Landes und hat über zwanzig Millionen Einwohner. In ihrer Mitte steht die Verbotene Stadt; eine Schnellfahrstrecke führt nach [[Shanghai]].

[[Kategorie:Hauptstadt]]
[[Kategorie:Ort in China]]

[[en:Beijing]]
[[es:Pekín]]
[[fr:Pékin]]
[[zh:北京市]]</text>
      <sha1>0ioesytl4il9hnnwz3dtr9i4suk6qvm</sha1>
    </revision>
  </page>
  <page>
    <title>Beijing</title>
    <ns>0</ns>
    <id>15</id>
    <redirect title="Peking" />
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="bwe9is6xbjqdjkti0ztb9ynab7jvm1j" xml:space="preserve">#WEITERLEITUNG [[Peking]]</text>
      <sha1>bwe9is6xbjqdjkti0ztb9ynab7jvm1j</sha1>
    </revision>
  </page>
  <page>
    <title>Shanghai</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="391" sha1="73lh1pyss4fpgrjfoigzcl5ejv49bq6" xml:space="preserve">{{Infobox Ort
| Name = Shanghai
| Staat = [[China]]
| Fluss = [[Jangtsekiang]]
}}
'''Shanghai''' ist eine Stadt an der Ostküste [[China]]s an der Mündung des [[Jangtsekiang]]. Sie ist ein Finanzzentrum mit einem der größten Häfen der Welt. Schnelle Züge fahren in die Hauptstadt [[Peking]].

[[Kategorie:Ort in China]]

[[en:Shanghai]]
[[es:Shanghái]]
[[fr:Shanghai]]
[[zh:上海市]]</text>
      <sha1>73lh1pyss4fpgrjfoigzcl5ejv49bq6</sha1>
    </revision>
  </page>
  <page>
    <title>Schanghai</title>
    <ns>0</ns>
    <id>17</id>
    <redirect title="Shanghai" />
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="rvfdncdn5r1aj8xa4fluuwilo8ncf75" xml:space="preserve">#WEITERLEITUNG [[Shanghai]]</text>
      <sha1>rvfdncdn5r1aj8xa4fluuwilo8ncf75</sha1>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="585" sha1="quzvxbjk4n8lf0873zg7cqivnsj6go3" xml:space="preserve">{{Infobox Ort
| Name = Paris
| Staat = [[Frankreich]]
| Fluss = [[Seine]]
}}
'''Paris''' ist die Hauptstadt und größte Stadt [[Frankreich]]s. Sie liegt an der [[Seine]] und gehört zu den meistbesuchten Städten [[Europa]]s.

[[Datei:Tour Eiffel.jpg|mini|Der [[Eiffelturm]], von der [[Seine]] aus gesehen]]

== Sehenswürdigkeiten ==
Touristen besuchen den [[Eiffelturm]], das Museum im Louvre und die Kathedrale Notre-Dame. Der französische Präsident und die Regierung haben ihren Sitz in der Stadt.

[[Kategorie:Hauptstadt]]

[[en:Paris]]
[[es:París]]
[[fr:Paris]]
[[zh:巴黎]]</text>
      <sha1>quzvxbjk4n8lf0873zg7cqivnsj6go3</sha1>
    </revision>
  </page>
  <page>
    <title>Paris (Texas)</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="402" sha1="skdgc5f4liz2ltjxmr8d9q16sjw4rbu" xml:space="preserve">{{Infobox Ort
| Name = Paris
| Staat = [[Vereinigte Staaten]]
}}
'''Paris''' ist eine Kleinstadt im Nordosten von [[Texas]] in den [[USA]]. Sie ist Sitz des Lamar County nahe der Grenze zu Oklahoma. Ihr Nachbau des [[Eiffelturm]]s trägt einen roten Cowboyhut.

[[Kategorie:Geographie (Vereinigte Staaten)]]

[[en:Paris, Texas]]
[[es:Paris (Texas)]]
[[fr:Paris (Texas)]]
[[zh:巴黎 (得克萨斯州)]]</text>
      <sha1>skdgc5f4liz2ltjxmr8d9q16sjw4rbu</sha1>
    </revision>
  </page>
  <page>
    <title>Rom</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="419" sha1="noie77eh08n1uzl7x0yt5hwb0fqkins" xml:space="preserve">{{Infobox Ort
| Name = Rom
| Staat = [[Italien]]
}}
'''Rom''' ist die Hauptstadt und größte Stadt [[Italien]]s. In der Antike beherrschte sie ein Reich rund um das Mittelmeer. Ihre Tempel ehrten die Götter der [[Römische Mythologie|römischen Mythologie]], darunter [[Merkur (Mythologie)|Merkur]], dessen Tempel beim Circus Maximus stand.

[[Kategorie:Hauptstadt]]

[[en:Rome]]
[[es:Roma]]
[[fr:Rome]]
[[zh:罗马]]</text>
      <sha1>noie77eh08n1uzl7x0yt5hwb0fqkins</sha1>
    </revision>
  </page>
  <page>
    <title>Österreich</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="409" sha1="q06rx8i24zcedsr3734lliauajeqfiw" xml:space="preserve">{{Infobox Staat
| Name = Österreich
| Hauptstadt = [[Wien]]
}}
'''Österreich''' ist ein Binnenstaat in der Mitte [[Europa]]s. Die Hauptstadt ist [[Wien]] an der [[Donau]]; die Alpen bedecken einen großen Teil des Landes. Zu den Nachbarn gehören [[Deutschland]], [[Tschechien]], die [[Schweiz]] und [[Italien]].

[[Kategorie:Staat in Europa]]

[[en:Austria]]
[[es:Austria]]
[[fr:Autriche]]
[[zh:奥地利]]</text>
      <sha1>q06rx8i24zcedsr3734lliauajeqfiw</sha1>
    </revision>
  </page>
  <page>
    <title>Republik Österreich</title>
    <ns>0</ns>
    <id>22</id>
    <redirect title="Österreich" />
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="7ymeqdf5z1y60vp9kqbk7yqcj799kez" xml:space="preserve">#WEITERLEITUNG [[Österreich]]</text>
      <sha1>7ymeqdf5z1y60vp9kqbk7yqcj799kez</sha1>
    </revision>
  </page>
  <page>
    <title>Portugal</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="352" sha1="0z4mrsgbbyg9vyo4ke4stkcuu9i5sl8" xml:space="preserve">{{Infobox Staat
| Name = Portugal
| Hauptstadt = [[Lissabon]]
}}
'''Portugal''' ist ein Staat an der Atlantikküste [[Europa]]s. Die Hauptstadt ist [[Lissabon]] am [[Tajo]], der einzige Nachbar [[Spanien]]. Bis 1822 herrschte das Land über [[Brasilien]].

[[Kategorie:Staat in Europa]]

[[en:Portugal]]
[[es:Portugal]]
[[fr:Portugal]]
[[zh:葡萄牙]]</text>
      <sha1>0z4mrsgbbyg9vyo4ke4stkcuu9i5sl8</sha1>
    </revision>
  </page>
  <page>
    <title>Tschechien</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="360" sha1="d82ux5qhq8kg7udgk3jk6snk6j25vuw" xml:space="preserve">{{Infobox Staat
| Name = Tschechien
| Hauptstadt = [[Prag]]
}}
'''Tschechien''' ist ein Binnenstaat in der Mitte [[Europa]]s. Die Hauptstadt ist [[Prag]], der längste Fluss die [[Moldau]]. Zu den Nachbarn gehören [[Deutschland]] und [[Österreich]].

[[Kategorie:Staat in Europa]]

[[en:Czech Republic]]
[[es:República Checa]]
[[fr:Tchéquie]]
[[zh:捷克]]</text>
      <sha1>d82ux5qhq8kg7udgk3jk6snk6j25vuw</sha1>
    </revision>
  </page>
  <page>
    <title>Tschechische Republik</title>
    <ns>0</ns>
    <id>25</id>
    <redirect title="Tschechien" />
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="4drj27fn2vv9pl9cozecki2fk0zgk0q" xml:space="preserve">#WEITERLEITUNG [[Tschechien]]</text>
      <sha1>4drj27fn2vv9pl9cozecki2fk0zgk0q</sha1>
    </revision>
  </page>
  <page>
    <title>Spanien</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="385" sha1="awkfh07bnr52m6v2hcnqcpobnsb6nvp" xml:space="preserve">{{Infobox Staat
| Name = Spanien
| Hauptstadt = [[Madrid]]
}}
'''Spanien''' ist ein Staat im Südwesten [[Europa]]s. Die Hauptstadt ist [[Madrid]]; das Land grenzt an [[Portugal]] und [[Frankreich]]. Die Bergwerke von Almadén waren jahrhundertelang die wichtigste Quelle für [[Quecksilber]].

[[Kategorie:Staat in Europa]]

[[en:Spain]]
[[es:España]]
[[fr:Espagne]]
[[zh:西班牙]]</text>
      <sha1>awkfh07bnr52m6v2hcnqcpobnsb6nvp</sha1>
    </revision>
  </page>
  <page>
    <title>Schweiz</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="377" sha1="hma1mtp0pe94uhmxs3f7u8zke24npja" xml:space="preserve">{{Infobox Staat
| Name = Schweiz
| Hauptstadt = [[Bern]]
}}
Die '''Schweiz''' ist ein gebirgiger Staat in der Mitte [[Europa]]s mit vier Landessprachen. Die Regierung sitzt in [[Bern]]. Das Land grenzt an [[Deutschland]], [[Frankreich]], [[Italien]], [[Österreich]] und Liechtenstein.

[[Kategorie:Staat in Europa]]

[[en:Switzerland]]
[[es:Suiza]]
[[fr:Suisse]]
[[zh:瑞士]]</text>
      <sha1>hma1mtp0pe94uhmxs3f7u8zke24npja</sha1>
    </revision>
  </page>
  <page>
    <title>Vereinigtes Königreich</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="395" sha1="au4c2n6bagl4nwk9gdkdihb8c0kkm90" xml:space="preserve">{{Infobox Staat
| Name = Vereinigtes Königreich
| Hauptstadt = [[London]]
}}
Das '''Vereinigtes Königreich''' ist ein Inselstaat im Nordwesten [[Europa]]s. Es besteht aus [[England]], Schottland, Wales und Nordirland. Die Hauptstadt ist [[London]]; ein Tunnel führt nach [[Frankreich]].

[[Kategorie:Staat in Europa]]

[[en:United Kingdom]]
[[es:Reino Unido]]
[[fr:Royaume-Uni]]
[[zh:英国]]</text>
      <sha1>au4c2n6bagl4nwk9gdkdihb8c0kkm90</sha1>
    </revision>
  </page>
  <page>
    <title>Großbritannien</title>
    <ns>0</ns>
    <id>29</id>
    <redirect title="Vereinigtes Königreich" />
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="42" sha1="rbcoi8cu1yhch36w5wo5dzrfd6wy4rb" xml:space="preserve">#WEITERLEITUNG [[Vereinigtes Königreich]]</text>
      <sha1>rbcoi8cu1yhch36w5wo5dzrfd6wy4rb</sha1>
    </revision>
  </page>
  <page>
    <title>England</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="359" sha1="k0xeqdm0849ok1ogl6vfenibtuvrlyu" xml:space="preserve">{{Infobox Staat
| Name = England
| Hauptstadt = [[London]]
}}
'''England''' ist der größte Landesteil des [[Vereinigtes Königreich|Vereinigten Königreichs]]. Die Hauptstadt ist [[London]] an der [[Themse]]. Weitere Städte sind [[Leeds]] und [[Coventry]].

[[Kategorie:Staat in Europa]]

[[en:England]]
[[es:Inglaterra]]
[[fr:Angleterre]]
[[zh:英格兰]]</text>
      <sha1>k0xeqdm0849ok1ogl6vfenibtuvrlyu</sha1>
    </revision>
  </page>
  <page>
    <title>Deutschland</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="441" sha1="gfizgv87vqplwz4hy78r0i43uk7yo5k" xml:space="preserve">{{Infobox Staat
| Name = Deutschland
| Hauptstadt = [[Berlin]]
}}
'''Deutschland''' ist ein Staat in der Mitte [[Europa]]s mit der Hauptstadt [[Berlin]]. Zu den neun Nachbarn gehören [[Frankreich]], die [[Schweiz]], [[Österreich]] und [[Tschechien]]. Im Süden entspringt die [[Donau]]; das Land ist für den Bau von [[Automobil|Autos]] bekannt.

[[Kategorie:Staat in Europa]]

[[en:Germany]]
[[es:Alemania]]
[[fr:Allemagne]]
[[zh:德国]]</text>
      <sha1>gfizgv87vqplwz4hy78r0i43uk7yo5k</sha1>
    </revision>
  </page>
  <page>
    <title>Bundesrepublik Deutschland</title>
    <ns>0</ns>
    <id>32</id>
    <redirect title="Deutschland" />
    <revision>
      <id>1032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="0xuwd0ep3aqojvn4v6if6vnlmbgfuss" xml:space="preserve">#WEITERLEITUNG [[Deutschland]]</text>
      <sha1>0xuwd0ep3aqojvn4v6if6vnlmbgfuss</sha1>
    </revision>
  </page>
  <page>
    <title>BRD</title>
    <ns>0</ns>
    <id>33</id>
    <redirect title="Deutschland" />
    <revision>
      <id>1033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="0xuwd0ep3aqojvn4v6if6vnlmbgfuss" xml:space="preserve">#WEITERLEITUNG [[Deutschland]]</text>
      <sha1>0xuwd0ep3aqojvn4v6if6vnlmbgfuss</sha1>
    </revision>
  </page>
  <page>
    <title>Frankreich</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="389" sha1="slfxvsagc5y6ex6q8khssc32vcyjz7z" xml:space="preserve">{{Infobox Staat
| Name = Frankreich
| Hauptstadt = [[Paris]]
}}
'''Frankreich''' ist ein Staat im Westen [[Europa]]s. Die Hauptstadt ist [[Paris]] an der [[Seine]], das bekannteste Wahrzeichen der [[Eiffelturm]]. Zu den Nachbarn gehören [[Spanien]], [[Italien]], die [[Schweiz]] und [[Deutschland]].

[[Kategorie:Staat in Europa]]

[[en:France]]
[[es:Francia]]
[[fr:France]]
[[zh:法国]]</text>
      <sha1>slfxvsagc5y6ex6q8khssc32vcyjz7z</sha1>
    </revision>
  </page>
  <page>
    <title>Italien</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="357" sha1="5ko954qy33b6yg0h4ooppn4nsjq6506" xml:space="preserve">{{Infobox Staat
| Name = Italien
| Hauptstadt = [[Rom]]
}}
'''Italien''' ist ein Staat im Süden [[Europa]]s auf einer Halbinsel im Mittelmeer. Die Hauptstadt ist [[Rom]]. In den Alpen grenzt das Land an [[Frankreich]], die [[Schweiz]], [[Österreich]] und Slowenien.

[[Kategorie:Staat in Europa]]

[[en:Italy]]
[[es:Italia]]
[[fr:Italie]]
[[zh:意大利]]</text>
      <sha1>5ko954qy33b6yg0h4ooppn4nsjq6506</sha1>
    </revision>
  </page>
  <page>
    <title>China</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="389" sha1="158sv1p9ouzm50jn2m1tj8xe9jkhzp8" xml:space="preserve">{{Infobox Staat
| Name = China
| Hauptstadt = [[Peking]]
}}
'''China''' ist ein Staat in Ostasien mit rund 1,4 Milliarden Einwohnern. Die Hauptstadt ist [[Peking]], der größte Hafen [[Shanghai]], der längste Fluss der [[Jangtsekiang]]. China und die [[USA]] sind die beiden größten Volkswirtschaften der Welt.

[[Kategorie:Staat]]

[[en:China]]
[[es:China]]
[[fr:Chine]]
[[zh:中国]]</text>
      <sha1>158sv1p9ouzm50jn2m1tj8xe9jkhzp8</sha1>
    </revision>
  </page>
  <page>
    <title>Volksrepublik China</title>
    <ns>0</ns>
    <id>37</id>
    <redirect title="China" />
    <revision>
      <id>1037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="egqc8236ru3i1asntsbszs900g1ohyo" xml:space="preserve">#WEITERLEITUNG [[China]]</text>
      <sha1>egqc8236ru3i1asntsbszs900g1ohyo</sha1>
    </revision>
  </page>
  <page>
    <title>Vereinigte Staaten</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="395" sha1="k16iwkqvje3yl4bqgft0esm1klht8x6" xml:space="preserve">{{Infobox Staat
| Name = Vereinigte Staaten
}}
Die '''Vereinigten Staaten''' sind ein Staat in Nordamerika aus fünfzig Bundesstaaten, darunter [[Texas]]. Die Hauptstadt ist Washington. 1776 erklärten sie ihre Unabhängigkeit von [[Großbritannien]]; [[Albert Einstein]] wurde 1940 eingebürgert.

[[Kategorie:Staat]]

[[en:United States]]
[[es:Estados Unidos]]
[[fr:États-Unis]]
[[zh:美国]]</text>
      <sha1>k16iwkqvje3yl4bqgft0esm1klht8x6</sha1>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>39</id>
    <redirect title="Vereinigte Staaten" />
    <revision>
      <id>1039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="9lecayyt4f5mdealdt5vfsoxnitobvp" xml:space="preserve">#WEITERLEITUNG [[Vereinigte Staaten]]</text>
      <sha1>9lecayyt4f5mdealdt5vfsoxnitobvp</sha1>
    </revision>
  </page>
  <page>
    <title>US</title>
    <ns>0</ns>
    <id>40</id>
    <redirect title="Vereinigte Staaten" />
    <revision>
      <id>1040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="9lecayyt4f5mdealdt5vfsoxnitobvp" xml:space="preserve">#WEITERLEITUNG [[Vereinigte Staaten]]</text>
      <sha1>9lecayyt4f5mdealdt5vfsoxnitobvp</sha1>
    </revision>
  </page>
  <page>
    <title>Vereinigte Staaten von Amerika</title>
    <ns>0</ns>
    <id>41</id>
    <redirect title="Vereinigte Staaten" />
    <revision>
      <id>1041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="9lecayyt4f5mdealdt5vfsoxnitobvp" xml:space="preserve">#WEITERLEITUNG [[Vereinigte Staaten]]</text>
      <sha1>9lecayyt4f5mdealdt5vfsoxnitobvp</sha1>
    </revision>
  </page>
  <page>
    <title>Brasilien</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>1042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="323" sha1="6himxc63cwrg6e7mn2ahkgmeox94n65" xml:space="preserve">{{Infobox Staat
| Name = Brasilien
}}
'''Brasilien''' ist der größte Staat Südamerikas und eine frühere Kolonie [[Portugal]]s. Hier liegt der größte Teil des [[Amazonas-Regenwald]]es. Im Sumpfgebiet Pantanal leben viele wilde [[Jaguar]]e.

[[Kategorie:Staat]]

[[en:Brazil]]
[[es:Brasil]]
[[fr:Brésil]]
[[zh:巴西]]</text>
      <sha1>6himxc63cwrg6e7mn2ahkgmeox94n65</sha1>
    </revision>
  </page>
  <page>
    <title>Texas</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="372" sha1="8brjhsjegfo0ta1jpev93y5c4opsqm4" xml:space="preserve">'''Texas''' ist ein Bundesstaat im Süden der [[Vereinigte Staaten|Vereinigten Staaten]], bekannt für Erdöl, Ranches und Cowboys. Die Hauptstadt ist Austin, die größte Stadt Houston. Die Kleinstadt [[Paris (Texas)|Paris]] liegt im Lamar County nahe Oklahoma.

[[Kategorie:Geographie (Vereinigte Staaten)]]

[[en:Texas]]
[[es:Texas]]
[[fr:Texas]]
[[zh:得克萨斯州]]</text>
      <sha1>8brjhsjegfo0ta1jpev93y5c4opsqm4</sha1>
    </revision>
  </page>
  <page>
    <title>Europa</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>1044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="489" sha1="hmbh8qa9el1dxssgh97qiy93garxe5c" xml:space="preserve">'''Europa''' ist ein Erdteil westlich von Asien. Zu seinen Staaten gehören [[Deutschland]], [[Frankreich]], das [[Vereinigtes Königreich|Vereinigte Königreich]], [[Italien]] und [[Spanien]], zu seinen großen Städten [[London]], [[Paris]], [[Berlin]], [[Madrid]] und [[Wien]]. Die [[Donau]] ist sein zweitlängster Fluss, der Río Manzanares einer der kleinen und der Mont Blanc sein bekanntester Berg.

[[Kategorie:Geographie]]

[[en:Europe]]
[[es:Europa]]
[[fr:Europe]]
[[zh:欧洲]]</text>
      <sha1>hmbh8qa9el1dxssgh97qiy93garxe5c</sha1>
    </revision>
  </page>
  <page>
    <title>Donau</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="336" sha1="7mxzwk7o6lf108sd2ybv5fldbpj1qe1" xml:space="preserve">{{Infobox Fluss
| Name = Donau
| Stadt = [[Wien]]
}}
Die '''Donau''' ist der zweitlängste Fluss [[Europa]]s. Sie entspringt in [[Deutschland]], fließt durch [[Österreich]] und dessen Hauptstadt [[Wien]] und mündet nach rund 2850 km ins Schwarze Meer.

[[Kategorie:Fluss]]

[[en:Danube]]
[[es:Danubio]]
[[fr:Danube]]
[[zh:多瑙河]]</text>
      <sha1>7mxzwk7o6lf108sd2ybv5fldbpj1qe1</sha1>
    </revision>
  </page>
  <page>
    <title>Themse</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>1046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="372" sha1="g07mdk4vll79r3utjxjnnygbpj3j5c9" xml:space="preserve">{{Infobox Fluss
| Name = Themse
| Stadt = [[London]]
| Staat = [[England]]
}}
Die '''Themse''' ist ein Fluss im Süden [[England]]s. Sie fließt durch Oxford und [[London]] in die Nordsee und ist der zweitlängste Fluss im [[Vereinigtes Königreich|Vereinigten Königreich]].

[[Kategorie:Fluss]]

[[en:River Thames]]
[[es:Río Támesis]]
[[fr:Tamise]]
[[zh:泰晤士河]]</text>
      <sha1>g07mdk4vll79r3utjxjnnygbpj3j5c9</sha1>
    </revision>
  </page>
  <page>
    <title>Seine</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="270" sha1="ro3ydni59yn48sgyhoc20dfl22xc2uy" xml:space="preserve">{{Infobox Fluss
| Name = Seine
| Stadt = [[Paris]]
| Staat = [[Frankreich]]
}}
Die '''Seine''' ist ein Fluss im Norden [[Frankreich]]s. Sie fließt durch [[Paris]], vorbei am Louvre und am [[Eiffelturm]], und mündet bei Le Havre in den Ärmelkanal.

[[Kategorie:Fluss]]</text>
      <sha1>ro3ydni59yn48sgyhoc20dfl22xc2uy</sha1>
    </revision>
  </page>
  <page>
    <title>Tajo</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="315" sha1="opa761l7ovb7ujkgcgb8lyj8t3dwx0z" xml:space="preserve">{{Infobox Fluss
| Name = Tajo
| Stadt = [[Lissabon]]
| Staat = [[Spanien]], [[Portugal]]
}}
Der '''Tajo''' ist der längste Fluss der Iberischen Halbinsel. Er entspringt in [[Spanien]], fließt südlich an [[Madrid]] vorbei, durchquert [[Portugal]] und mündet bei [[Lissabon]] in den Atlantik.

[[Kategorie:Fluss]]</text>
      <sha1>opa761l7ovb7ujkgcgb8lyj8t3dwx0z</sha1>
    </revision>
  </page>
  <page>
    <title>Tejo</title>
    <ns>0</ns>
    <id>49</id>
    <redirect title="Tajo" />
    <revision>
      <id>1049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="8zl775s5xe6rjpz3j3d0g68qkhe2rwx" xml:space="preserve">#WEITERLEITUNG [[Tajo]]</text>
      <sha1>8zl775s5xe6rjpz3j3d0g68qkhe2rwx</sha1>
    </revision>
  </page>
  <page>
    <title>Moldau</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="280" sha1="6okd7zqmmlmbv2nr9490c6cyu9yv7c0" xml:space="preserve">{{Infobox Fluss
| Name = Moldau
| Stadt = [[Prag]]
| Staat = [[Tschechien]]
}}
Die '''Moldau''' ist der längste Fluss in [[Tschechien]]. Sie fließt in [[Prag]] unter der Karlsbrücke hindurch und mündet in die Elbe, die weiter nach [[Deutschland]] fließt.

[[Kategorie:Fluss]]</text>
      <sha1>6okd7zqmmlmbv2nr9490c6cyu9yv7c0</sha1>
    </revision>
  </page>
  <page>
    <title>Jangtsekiang</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>1051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="317" sha1="3mxxvfs2qy5gluum9otw9j9pknlecqa" xml:space="preserve">{{Infobox Fluss
| Name = Jangtsekiang
| Stadt = [[Shanghai]]
| Staat = [[China]]
}}
Der '''Jangtsekiang''' ist der längste Fluss [[China]]s und Asiens. Er fließt rund 6300 km vom Hochland von Tibet bis zum Meer bei [[Shanghai]]. Ein Kanal leitet Wasser aus seinem Einzugsgebiet nach [[Peking]].

[[Kategorie:Fluss]]</text>
      <sha1>3mxxvfs2qy5gluum9otw9j9pknlecqa</sha1>
    </revision>
  </page>
  <page>
    <title>Jangtse</title>
    <ns>0</ns>
    <id>52</id>
    <redirect title="Jangtsekiang" />
    <revision>
      <id>1052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="9j910r2vx7tr4pz9qk6sy5ynqyzyjuh" xml:space="preserve">#WEITERLEITUNG [[Jangtsekiang]]</text>
      <sha1>9j910r2vx7tr4pz9qk6sy5ynqyzyjuh</sha1>
    </revision>
  </page>
  <page>
    <title>Eiffelturm</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>1053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="280" sha1="0xzdzkod18cvc1secb9d9owcw43kpsw" xml:space="preserve">{{Infobox Bauwerk
| Name = Eiffelturm
| Stadt = [[Paris]]
| Staat = [[Frankreich]]
}}
Der '''Eiffelturm''' ist ein Eisenturm an der [[Seine]] in [[Paris]], der Hauptstadt [[Frankreich]]s. Er wurde für die Weltausstellung 1889 gebaut und ist 330 Meter hoch.

[[Kategorie:Bauwerk]]</text>
      <sha1>0xzdzkod18cvc1secb9d9owcw43kpsw</sha1>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="705" sha1="dvp50rhqfos4pl3qatlsno9lw4e9zt6" xml:space="preserve">{{Infobox Person
| Name = Albert Einstein
| Staat = [[Deutschland]], [[Schweiz]], [[Vereinigte Staaten]]
}}
'''Albert Einstein''' (1879–1955) war ein in [[Deutschland]] geborener Physiker, der die [[Relativitätstheorie]] entwickelte. Einstein erhielt den Nobelpreis für Physik des Jahres 1921.

== Leben ==
Einstein arbeitete in [[Bern]], [[Prag]] und [[Berlin]], bevor er 1933 in die [[USA]] ging. Im selben Jahr erschien sein Briefwechsel mit [[Sigmund Freud]] über den Krieg.&lt;ref&gt;''Warum Krieg?'', erschienen 1933 in [[Paris]].&lt;/ref&gt;

== Einzelnachweise ==
&lt;references /&gt;

[[Kategorie:Person]]

[[en:Albert Einstein]]
[[es:Albert Einstein]]
[[fr:Albert Einstein]]
[[zh:阿尔伯特·爱因斯坦]]</text>
      <sha1>dvp50rhqfos4pl3qatlsno9lw4e9zt6</sha1>
    </revision>
  </page>
  <page>
    <title>Einstein</title>
    <ns>0</ns>
    <id>55</id>
    <redirect title="Albert Einstein" />
    <revision>
      <id>1055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="3llrtxshjdsxsvo6ua4xdp5ub3pjxcb" xml:space="preserve">#WEITERLEITUNG [[Albert Einstein]]</text>
      <sha1>3llrtxshjdsxsvo6ua4xdp5ub3pjxcb</sha1>
    </revision>
  </page>
  <page>
    <title>Sigmund Freud</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>1056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="451" sha1="oi9lhcg41a5bcw56cbrjbtaryfqncek" xml:space="preserve">{{Infobox Person
| Name = Sigmund Freud
| Staat = [[Österreich]]
}}
'''Sigmund Freud''' (1856–1939) war ein [[Österreich|österreichischer]] Arzt und der Begründer der Psychoanalyse. Freud studierte an der [[Universität Wien]] und behandelte jahrzehntelang Patienten in [[Wien]]. 1938 floh Freud nach [[London]], wo er starb.

[[Kategorie:Person]]

[[en:Sigmund Freud]]
[[es:Sigmund Freud]]
[[fr:Sigmund Freud]]
[[zh:西格蒙德·弗洛伊德]]</text>
      <sha1>oi9lhcg41a5bcw56cbrjbtaryfqncek</sha1>
    </revision>
  </page>
  <page>
    <title>Wolfgang Amadeus Mozart</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>1057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="433" sha1="bux3euczsxsm330k3ryjal7yamrhvmh" xml:space="preserve">'''Wolfgang Amadeus Mozart''' (1756–1791) war ein Komponist aus Salzburg im heutigen [[Österreich]]. Als Kind spielte Mozart in [[Paris]] und [[London]]. Ab 1781 lebte er in [[Wien]] und schrieb Opern, Sinfonien und Konzerte, darunter ''Don Giovanni'' für [[Prag]].

[[Kategorie:Person]]

[[en:Wolfgang Amadeus Mozart]]
[[es:Wolfgang Amadeus Mozart]]
[[fr:Wolfgang Amadeus Mozart]]
[[zh:沃尔夫冈·阿马德乌斯·莫扎特]]</text>
      <sha1>bux3euczsxsm330k3ryjal7yamrhvmh</sha1>
    </revision>
  </page>
  <page>
    <title>Mozart</title>
    <ns>0</ns>
    <id>58</id>
    <redirect title="Wolfgang Amadeus Mozart" />
    <revision>
      <id>1058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="42" sha1="9py3036qucu44ijq7ufglgvg5c59fm4" xml:space="preserve">#WEITERLEITUNG [[Wolfgang Amadeus Mozart]]</text>
      <sha1>9py3036qucu44ijq7ufglgvg5c59fm4</sha1>
    </revision>
  </page>
  <page>
    <title>Relativitätstheorie</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>1059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="330" sha1="9g4n4ulcssbfxo7jytxbpzz6fbwll7p" xml:space="preserve">Die '''Relativitätstheorie''' beschreibt Raum, Zeit und Gravitation. [[Albert Einstein]] veröffentlichte die spezielle Theorie 1905 in [[Bern]] und die allgemeine 1915 in [[Berlin]]. Sie erklärt die Umlaufbahn des Planeten [[Merkur (Planet)|Merkur]] und die Ablenkung des Lichts durch die [[Sonne]].

[[Kategorie:Wissenschaft]]</text>
      <sha1>9g4n4ulcssbfxo7jytxbpzz6fbwll7p</sha1>
    </revision>
  </page>
  <page>
    <title>Merkur (Planet)</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>1060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="603" sha1="i8gpe9ryf6qas9pto48yqolymv4noll" xml:space="preserve">{{Infobox Planet
| Name = Merkur
| Zentralstern = [[Sonne]]
}}
Der '''Merkur''' ist der kleinste [[Planet]] im [[Sonnensystem]] und der [[Sonne]] am nächsten. Seine Umlaufbahn liegt innerhalb der Bahn der [[Venus]]; ein Umlauf dauert 88 Tage. Die felsige Oberfläche ist voller Krater, und er hat keinen Mond und fast keine Atmosphäre.

== Name ==
Der Planet ist nach dem römischen Gott [[Merkur (Mythologie)|Merkur]] benannt. Astronomen erforschen ihn mit Teleskopen und Raumsonden.

[[Kategorie:Astronomie]]

[[en:Mercury (planet)]]
[[es:Mercurio (planeta)]]
[[fr:Mercure (planète)]]
[[zh:水星]]</text>
      <sha1>i8gpe9ryf6qas9pto48yqolymv4noll</sha1>
    </revision>
  </page>
  <page>
    <title>Venus (Planet)</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>1061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="465" sha1="ry3ftxf5cyastja2r6kkvta1fzrk6ek" xml:space="preserve">{{Infobox Planet
| Name = Venus
| Zentralstern = [[Sonne]]
}}
Die '''Venus''' ist von der [[Sonne]] aus der zweite [[Planet]]; ihre Umlaufbahn liegt zwischen [[Merkur (Planet)|Merkur]] und [[Erde]]. Die dichte Atmosphäre macht sie zum heißesten Planeten im [[Sonnensystem]]. Sie ist nach einer Göttin der [[Römische Mythologie|römischen Mythologie]] benannt.

[[Kategorie:Astronomie]]

[[en:Venus]]
[[es:Venus (planeta)]]
[[fr:Vénus (planète)]]
[[zh:金星]]</text>
      <sha1>ry3ftxf5cyastja2r6kkvta1fzrk6ek</sha1>
    </revision>
  </page>
  <page>
    <title>Venus</title>
    <ns>0</ns>
    <id>62</id>
    <redirect title="Venus (Planet)" />
    <revision>
      <id>1062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="3bq6sbcyzqezk43w35zowl72oriesgn" xml:space="preserve">#WEITERLEITUNG [[Venus (Planet)]]</text>
      <sha1>3bq6sbcyzqezk43w35zowl72oriesgn</sha1>
    </revision>
  </page>
  <page>
    <title>Erde</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="377" sha1="5awccrolwpkyzldo77co6qlv4iv2937" xml:space="preserve">{{Infobox Planet
| Name = Erde
| Zentralstern = [[Sonne]]
}}
Die '''Erde''' ist nach [[Merkur (Planet)|Merkur]] und [[Venus]] der dritte [[Planet]] von der [[Sonne]] aus. Sie hat einen Mond, und Ozeane bedecken den größten Teil ihrer Oberfläche. Nur hier ist im [[Sonnensystem]] Leben bekannt.

[[Kategorie:Astronomie]]

[[en:Earth]]
[[es:Tierra]]
[[fr:Terre]]
[[zh:地球]]</text>
      <sha1>5awccrolwpkyzldo77co6qlv4iv2937</sha1>
    </revision>
  </page>
  <page>
    <title>Sonne</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>1064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="272" sha1="ikm23wrmlzns8k9bl1gnhogm8elyt1r" xml:space="preserve">Die '''Sonne''' ist der Stern im Zentrum des [[Sonnensystem]]s. Acht [[Planet]]en umkreisen sie, am nächsten der [[Merkur (Planet)|Merkur]]. Ihr Licht braucht etwa acht Minuten bis zur [[Erde]].

[[Kategorie:Astronomie]]

[[en:Sun]]
[[es:Sol]]
[[fr:Soleil]]
[[zh:太阳]]</text>
      <sha1>ikm23wrmlzns8k9bl1gnhogm8elyt1r</sha1>
    </revision>
  </page>
  <page>
    <title>Sonnensystem</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>1065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="358" sha1="8hcelg50zgt8dwsa7x0iu5xr1a4tj0z" xml:space="preserve">Das '''Sonnensystem''' besteht aus der [[Sonne]] und den Körpern, die sie umkreisen. Die vier inneren [[Planet]]en [[Merkur (Planet)|Merkur]], [[Venus]], [[Erde]] und Mars sind klein und felsig. Die äußeren Planeten sind Riesen mit vielen Monden.

[[Kategorie:Astronomie]]

[[en:Solar System]]
[[es:Sistema solar]]
[[fr:Système solaire]]
[[zh:太阳系]]</text>
      <sha1>8hcelg50zgt8dwsa7x0iu5xr1a4tj0z</sha1>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>1066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="363" sha1="ttapy2mwu05qrh6gglfkrpt8r2bd12l" xml:space="preserve">Ein '''Planet''' ist ein großer, runder Himmelskörper auf einer Umlaufbahn um einen Stern wie die [[Sonne]]. Das [[Sonnensystem]] hat acht; der kleinste ist [[Merkur (Planet)|Merkur]], der größte Jupiter. Mit Teleskopen haben Astronomen Tausende fern der [[Erde]] entdeckt.

[[Kategorie:Astronomie]]

[[en:Planet]]
[[es:Planeta]]
[[fr:Planète]]
[[zh:行星]]</text>
      <sha1>ttapy2mwu05qrh6gglfkrpt8r2bd12l</sha1>
    </revision>
  </page>
  <page>
    <title>Quecksilber</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>1067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="552" sha1="lvlzeibppnxi899gtx4m8e6rn10h66l" xml:space="preserve">{{Infobox Chemisches Element
| Name = Quecksilber
| Serie = [[Metalle]]
}}
'''Quecksilber''' ist ein [[chemisches Element]] mit dem Symbol Hg und der Ordnungszahl 80. Das schwere, silbrige [[Metall]] ist bei Raumtemperatur flüssig. Sein Dampf ist giftig, und das Gift reichert sich in Fischen an.

== Verwendung ==
Quecksilber diente lange in [[Thermometer]]n und zur Gewinnung von [[Gold]] aus Erz. Viel davon wurde in [[Spanien]] abgebaut.

[[Kategorie:Chemie]]

[[en:Mercury (element)]]
[[es:Mercurio (elemento)]]
[[fr:Mercure (chimie)]]
[[zh:汞]]</text>
      <sha1>lvlzeibppnxi899gtx4m8e6rn10h66l</sha1>
    </revision>
  </page>
  <page>
    <title>Hg</title>
    <ns>0</ns>
    <id>68</id>
    <redirect title="Quecksilber" />
    <revision>
      <id>1068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="bj9bmmni7y8vsrhkxw80ym6zoo22joz" xml:space="preserve">#WEITERLEITUNG [[Quecksilber]]</text>
      <sha1>bj9bmmni7y8vsrhkxw80ym6zoo22joz</sha1>
    </revision>
  </page>
  <page>
    <title>Gold</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="343" sha1="r4aubqq5s7b926pdm74gnn8w6wfmwga" xml:space="preserve">{{Infobox Chemisches Element
| Name = Gold
| Serie = [[Metalle]]
}}
'''Gold''' ist ein [[chemisches Element]] mit dem Symbol Au und der Ordnungszahl 79. Aus dem weichen, gelben [[Metall]] macht man Münzen und Schmuck. Es löst sich in flüssigem [[Quecksilber]], mit dem Goldsucher im [[Amazonas-Regenwald]] es gewinnen.

[[Kategorie:Chemie]]</text>
      <sha1>r4aubqq5s7b926pdm74gnn8w6wfmwga</sha1>
    </revision>
  </page>
  <page>
    <title>Metalle</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>1070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="352" sha1="0b0adomty2597ov8zrukhm11h5kwtzv" xml:space="preserve">'''Metalle''' sind glänzende Stoffe, die Wärme und Strom leiten. Die meisten [[Chemisches Element|chemischen Elemente]] sind Metalle, etwa Eisen, Blei und [[Gold]]. Fast alle sind bei Raumtemperatur fest, doch [[Quecksilber]] ist flüssig. Manche Schwermetalle sind giftig.

[[Kategorie:Chemie]]

[[en:Metal]]
[[es:Metal]]
[[fr:Métal]]
[[zh:金属]]</text>
      <sha1>0b0adomty2597ov8zrukhm11h5kwtzv</sha1>
    </revision>
  </page>
  <page>
    <title>Metall</title>
    <ns>0</ns>
    <id>71</id>
    <redirect title="Metalle" />
    <revision>
      <id>1071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="paq9lxmmetn18aq8ocvu3chdth5rdsx" xml:space="preserve">#WEITERLEITUNG [[Metalle]]</text>
      <sha1>paq9lxmmetn18aq8ocvu3chdth5rdsx</sha1>
    </revision>
  </page>
  <page>
    <title>Chemisches Element</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>1072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="349" sha1="am222org4rislrimpkncoehs99w8juw" xml:space="preserve">Ein '''chemisches Element''' ist ein Stoff, dessen Atome alle gleich viele Protonen haben. Das Periodensystem ordnet die Elemente nach dieser Ordnungszahl: [[Gold]] hat 79, [[Quecksilber]] 80. Die meisten Elemente sind [[Metalle]].

[[Kategorie:Chemie]]

[[en:Chemical element]]
[[es:Elemento químico]]
[[fr:Élément chimique]]
[[zh:化学元素]]</text>
      <sha1>am222org4rislrimpkncoehs99w8juw</sha1>
    </revision>
  </page>
  <page>
    <title>Thermometer</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="266" sha1="s8xtjdb6ulre4z6v14t37q6bxuvkuyz" xml:space="preserve">Ein '''Thermometer''' ist ein Gerät zur Messung der Temperatur. Ältere enthalten [[Quecksilber]], ein flüssiges [[Metall]], das sich in einem Glasrohr ausdehnt. Weil es giftig ist, ist ihr Verkauf in weiten Teilen [[Europa]]s verboten.

[[Kategorie:Wissenschaft]]</text>
      <sha1>s8xtjdb6ulre4z6v14t37q6bxuvkuyz</sha1>
    </revision>
  </page>
  <page>
    <title>Merkur (Mythologie)</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>1074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="497" sha1="9xednu9c2br7bv880jkby950h7rf3hw" xml:space="preserve">'''Merkur''' ist in der [[Römische Mythologie|römischen Mythologie]] der Gott des Handels, der Reisenden und der Diebe und der Bote der Götter. Er trägt geflügelte Sandalen und entspricht Hermes in der [[Griechische Mythologie|griechischen Mythologie]]. Kaufleute verehrten ihn in einem Tempel in [[Rom]]; der Planet [[Merkur (Planet)|Merkur]] trägt seinen Namen.

[[Kategorie:Mythologie]]

[[en:Mercury (mythology)]]
[[es:Mercurio (mitología)]]
[[fr:Mercure (mythologie)]]
[[zh:墨丘利]]</text>
      <sha1>9xednu9c2br7bv880jkby950h7rf3hw</sha1>
    </revision>
  </page>
  <page>
    <title>Mercurius</title>
    <ns>0</ns>
    <id>75</id>
    <redirect title="Merkur (Mythologie)" />
    <revision>
      <id>1075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="38" sha1="mut7fpv0kgmk2bsawz79mhnaehdw67c" xml:space="preserve">#WEITERLEITUNG [[Merkur (Mythologie)]]</text>
      <sha1>mut7fpv0kgmk2bsawz79mhnaehdw67c</sha1>
    </revision>
  </page>
  <page>
    <title>Römische Mythologie</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>1076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="440" sha1="o5rr952v2vulyb8dy7mkr2e4v4l7m4u" xml:space="preserve">Die '''römische Mythologie''' umfasst die Sagen über Götter und Helden des antiken [[Rom]]. Zu den Göttern gehören Jupiter, Mars und der Bote [[Merkur (Mythologie)|Merkur]]. Sie übernahm viel aus der [[Griechische Mythologie|griechischen Mythologie]] und führte die Römer auf einen Helden aus [[Troja]] zurück.

[[Kategorie:Mythologie]]

[[en:Roman mythology]]
[[es:Mitología romana]]
[[fr:Mythologie romaine]]
[[zh:罗马神话]]</text>
      <sha1>o5rr952v2vulyb8dy7mkr2e4v4l7m4u</sha1>
    </revision>
  </page>
  <page>
    <title>Griechische Mythologie</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>1077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="487" sha1="6ag5jbeoxb3mywliskkf3bfjn5k2xhx" xml:space="preserve">Die '''griechische Mythologie''' umfasst die Sagen über Götter und Helden des antiken Griechenland. Am bekanntesten ist der [[Trojanischer Krieg|Trojanische Krieg]], der begann, als der Prinz [[Paris (Mythologie)|Paris]] die schöne [[Helena (Mythologie)|Helena]] entführte. Viele ihrer Götter kehren in der [[Römische Mythologie|römischen Mythologie]] wieder.

[[Kategorie:Mythologie]]

[[en:Greek mythology]]
[[es:Mitología griega]]
[[fr:Mythologie grecque]]
[[zh:希腊神话]]</text>
      <sha1>6ag5jbeoxb3mywliskkf3bfjn5k2xhx</sha1>
    </revision>
  </page>
  <page>
    <title>Paris (Mythologie)</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="455" sha1="b5bbk7ux6e3yyskxxjezmv6pw0yz9ac" xml:space="preserve">'''Paris''' ist in der [[Griechische Mythologie|griechischen Mythologie]] ein Prinz von [[Troja]] und Sohn des Königs Priamos. Er gab der Göttin Aphrodite den goldenen Apfel und entführte [[Helena (Mythologie)|Helena]] aus Sparta, was den [[Trojanischer Krieg|Trojanischen Krieg]] auslöste. Paris tötete den Helden Achilleus mit einem Pfeil.

[[Kategorie:Mythologie]]

[[en:Paris (mythology)]]
[[es:Paris (mitología)]]
[[fr:Pâris]]
[[zh:帕里斯]]</text>
      <sha1>b5bbk7ux6e3yyskxxjezmv6pw0yz9ac</sha1>
    </revision>
  </page>
  <page>
    <title>Helena (Mythologie)</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>1079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="429" sha1="9f6orjzahkq4nkh56l0u5zqhe6cnq55" xml:space="preserve">'''Helena''' ist in der [[Griechische Mythologie|griechischen Mythologie]] die Königin von Sparta und gilt als schönste Frau der Welt. Der Prinz [[Paris (Mythologie)|Paris]] brachte sie nach [[Troja]], und ihr Mann Menelaos zog in den [[Trojanischer Krieg|Trojanischen Krieg]], um sie zurückzuholen.

[[Kategorie:Mythologie]]

[[en:Helen of Troy]]
[[es:Helena (mitología)]]
[[fr:Hélène (mythologie)]]
[[zh:海伦 (神话)]]</text>
      <sha1>9f6orjzahkq4nkh56l0u5zqhe6cnq55</sha1>
    </revision>
  </page>
  <page>
    <title>Troja</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" sha1="2ut4n9s68mh37lny3z9p19xqn33wqcg" xml:space="preserve">'''Troja''' war eine antike Stadt in der heutigen Türkei. In der [[Griechische Mythologie|griechischen Mythologie]] ist sie die Heimat des Königs Priamos und seiner Söhne Hektor und [[Paris (Mythologie)|Paris]]; sie fällt am Ende des [[Trojanischer Krieg|Trojanischen Krieges]].

[[Kategorie:Mythologie]]

[[en:Troy]]
[[es:Troya]]
[[fr:Troie]]
[[zh:特洛伊]]</text>
      <sha1>2ut4n9s68mh37lny3z9p19xqn33wqcg</sha1>
    </revision>
  </page>
  <page>
    <title>Ilion</title>
    <ns>0</ns>
    <id>81</id>
    <redirect title="Troja" />
    <revision>
      <id>1081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="nv6fig552002ikhj6ybqp7j93s23wqf" xml:space="preserve">#WEITERLEITUNG [[Troja]]</text>
      <sha1>nv6fig552002ikhj6ybqp7j93s23wqf</sha1>
    </revision>
  </page>
  <page>
    <title>Trojanischer Krieg</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>1082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" sha1="s5dkq59ewtsjrgfm77njzuexos4mjxu" xml:space="preserve">Der '''Trojanische Krieg''' ist ein Krieg der [[Griechische Mythologie|griechischen Mythologie]]. Nachdem [[Paris (Mythologie)|Paris]] die Königin [[Helena (Mythologie)|Helena]] entführt hatte, belagerten die Griechen [[Troja]] zehn Jahre lang und eroberten es mit einem hölzernen Pferd. Homers ''Ilias'' erzählt vom Helden Achilleus.

[[Kategorie:Mythologie]]</text>
      <sha1>s5dkq59ewtsjrgfm77njzuexos4mjxu</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>1083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="496" sha1="07o1b6o0jep93it6y7vl8bzu7x46syx" xml:space="preserve">{{Taxobox
| Name = Jaguar
| Familie = [[Katzen]]
}}
Der '''Jaguar''' ist die größte wilde [[Katzen|Katze]] Amerikas. Er lebt im [[Amazonas-Regenwald]] und in anderen Wäldern und Sümpfen, vor allem in [[Brasilien]]. Das Tier hat ein geflecktes Fell wie der [[Leopard]].

== Jagd ==
Das Raubtier schwimmt gut und jagt Beute wie Hirsche, Wasserschweine und Kaimane, die es mit einem kräftigen Biss tötet.

[[Kategorie:Katzen]]

[[en:Jaguar]]
[[es:Panthera onca]]
[[fr:Jaguar]]
[[zh:美洲豹]]</text>
      <sha1>07o1b6o0jep93it6y7vl8bzu7x46syx</sha1>
    </revision>
  </page>
  <page>
    <title>Panthera onca</title>
    <ns>0</ns>
    <id>84</id>
    <redirect title="Jaguar" />
    <revision>
      <id>1084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="563uwz636btkynclynbe20kacemwyp8" xml:space="preserve">#WEITERLEITUNG [[Jaguar]]</text>
      <sha1>563uwz636btkynclynbe20kacemwyp8</sha1>
    </revision>
  </page>
  <page>
    <title>Leopard</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>1085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="293" sha1="5nfxa1gsqzdxksld4eovjhzoar7f6ln" xml:space="preserve">{{Taxobox
| Name = Leopard
| Familie = [[Katzen]]
}}
Der '''Leopard''' ist eine große wilde [[Katzen|Katze]] Afrikas und Asiens, die auch in [[China]] vorkommt. Sein geflecktes Fell ähnelt dem des schwereren [[Jaguar]]s. Er jagt nachts und zieht seine Beute auf Bäume.

[[Kategorie:Katzen]]</text>
      <sha1>5nfxa1gsqzdxksld4eovjhzoar7f6ln</sha1>
    </revision>
  </page>
  <page>
    <title>Katzen</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>1086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="303" sha1="0f2v06293v14gnil7kldtli98q0sbvf" xml:space="preserve">Die '''Katzen''' sind eine Familie von Raubtieren, die ihre Beute mit scharfen Krallen und Zähnen jagen. Große wilde Arten sind Löwe, Tiger, [[Leopard]] und der [[Jaguar]], der im [[Amazonas-Regenwald|Regenwald]] jagt.

[[Kategorie:Katzen]]

[[en:Felidae]]
[[es:Felidae]]
[[fr:Felidae]]
[[zh:猫科]]</text>
      <sha1>0f2v06293v14gnil7kldtli98q0sbvf</sha1>
    </revision>
  </page>
  <page>
    <title>Felidae</title>
    <ns>0</ns>
    <id>87</id>
    <redirect title="Katzen" />
    <revision>
      <id>1087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1087</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="bzq7yddmev59wjaixg6zuh612y0hkzu" xml:space="preserve">#WEITERLEITUNG [[Katzen]]</text>
      <sha1>bzq7yddmev59wjaixg6zuh612y0hkzu</sha1>
    </revision>
  </page>
  <page>
    <title>Amazonas-Regenwald</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>1088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1088</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="315" sha1="nn5gb6qdn5zwzbwelxukpdqcgtoazmt" xml:space="preserve">Der '''Amazonas-Regenwald''' ist der größte tropische Wald der [[Erde]] und liegt größtenteils in [[Brasilien]]. Zu seinen Tieren gehören Affen, Papageien und der [[Jaguar]], das größte Raubtier an Land im Dschungel. Der Abbau von [[Gold]] vergiftet die Flüsse mit [[Quecksilber]].

[[Kategorie:Geographie]]</text>
      <sha1>nn5gb6qdn5zwzbwelxukpdqcgtoazmt</sha1>
    </revision>
  </page>
  <page>
    <title>Amazonien</title>
    <ns>0</ns>
    <id>89</id>
    <redirect title="Amazonas-Regenwald" />
    <revision>
      <id>1089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1089</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="jf1dkil4w0p3stxwm3c9yl3elz54fbe" xml:space="preserve">#WEITERLEITUNG [[Amazonas-Regenwald]]</text>
      <sha1>jf1dkil4w0p3stxwm3c9yl3elz54fbe</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar Cars</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>1090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1090</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="546" sha1="nvy6r1tvuox8z79dtvi9bar97i9v1ay" xml:space="preserve">{{Infobox Unternehmen
| Name = Jaguar Cars
| Stadt = [[Coventry]]
| Staat = [[Vereinigtes Königreich]]
}}
'''Jaguar''' ist ein [[Vereinigtes Königreich|britischer]] Hersteller luxuriöser [[Automobil|Autos]] mit Sitz in [[Coventry]], [[England]]. Das Unternehmen ist für schnelle Limousinen und Sportwagen mit starken Motoren bekannt, etwa das Modell E-Type. Seine Fahrer gewannen siebenmal das Rennen von Le Mans in [[Frankreich]].

[[Kategorie:Automobil]]

[[en:Jaguar Cars]]
[[es:Jaguar Cars]]
[[fr:Jaguar (entreprise)]]
[[zh:捷豹汽车]]</text>
      <sha1>nvy6r1tvuox8z79dtvi9bar97i9v1ay</sha1>
    </revision>
  </page>
  <page>
    <title>Automobil</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>1091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1091</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="362" sha1="m8d9fql8zdplyldqqfpqf1fv2814jac" xml:space="preserve">Ein '''Automobil''' ist ein Straßenfahrzeug mit Rädern und Motor, das ein Fahrer lenkt. Carl Benz ließ 1886 in [[Deutschland]] eines patentieren. Hersteller von Luxusautos und Sportwagen sind etwa Porsche und [[Jaguar Cars|Jaguar]]; die meisten Autos baut heute [[China]].

[[Kategorie:Automobil]]

[[en:Car]]
[[es:Automóvil]]
[[fr:Automobile]]
[[zh:汽车]]</text>
      <sha1>m8d9fql8zdplyldqqfpqf1fv2814jac</sha1>
    </revision>
  </page>
  <page>
    <title>Auto</title>
    <ns>0</ns>
    <id>92</id>
    <redirect title="Automobil" />
    <revision>
      <id>1092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1092</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="ajtcf8527zjrmi0abosc6gu1z8n24nl" xml:space="preserve">#WEITERLEITUNG [[Automobil]]</text>
      <sha1>ajtcf8527zjrmi0abosc6gu1z8n24nl</sha1>
    </revision>
  </page>
  <page>
    <title>Spree</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>1093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1093</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="230" sha1="287e7yf3ecrbr8tfspcq3m3nc0wlrdk" xml:space="preserve">{{Infobox Fluss
| Name = Spree
| Stadt = [[Berlin]]
| Staat = [[Deutschland]]
}}
Die '''Spree''' ist ein Fluss im Osten [[Deutschland]]s. Sie fließt durch den Spreewald und mündet in [[Berlin]] in die Havel.

[[Kategorie:Fluss]]</text>
      <sha1>287e7yf3ecrbr8tfspcq3m3nc0wlrdk</sha1>
    </revision>
  </page>
  <page>
    <title>Heuriger</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>1094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1094</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="170" sha1="nsd46gzpf0ykks8048v0thmfqszjbim" xml:space="preserve">Ein '''Heuriger''' ist in [[Österreich]] ein Lokal, in dem Winzer ihren jungen Wein ausschenken. Viele liegen am Stadtrand von [[Wien]].

[[Kategorie:Essen und Trinken]]</text>
      <sha1>nsd46gzpf0ykks8048v0thmfqszjbim</sha1>
    </revision>
  </page>
  <page>
    <title>Merkur</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>1095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1095</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="209" sha1="brsm4a23edosbb4l11ufop88kkt002e" xml:space="preserve">'''Merkur''' steht für:
* [[Merkur (Planet)]], der sonnennächste Planet
* [[Merkur (Mythologie)]], ein römischer Gott
* [[Quecksilber]], in der Alchemie

{{Begriffsklärung}}

[[en:Mercury]]
[[es:Mercurio]]</text>
      <sha1>brsm4a23edosbb4l11ufop88kkt002e</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar (Begriffsklärung)</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>1096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1096</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="227" sha1="afhqbcyectbj04pe8190pc3fx56r5to" xml:space="preserve">'''Jaguar''' steht für:
* [[Jaguar]], eine Großkatze Amerikas
* [[Jaguar Cars]], ein britischer Autohersteller

{{Begriffsklärung}}

[[en:Jaguar (disambiguation)]]
[[es:Jaguar (desambiguación)]]
[[zh:美洲虎 (消歧义)]]</text>
      <sha1>afhqbcyectbj04pe8190pc3fx56r5to</sha1>
    </revision>
  </page>
  <page>
    <title>Paris (Begriffsklärung)</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>1097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1097</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="263" sha1="huijal9mfdxvno8lmgkopoo6pon36ip" xml:space="preserve">'''Paris''' steht für:
* [[Paris]], die Hauptstadt Frankreichs
* [[Paris (Mythologie)]], ein Prinz von Troja
* [[Paris (Texas)]], eine Stadt in den USA

{{Begriffsklärung}}

[[en:Paris (disambiguation)]]
[[es:París (desambiguación)]]
[[zh:巴黎 (消歧义)]]</text>
      <sha1>huijal9mfdxvno8lmgkopoo6pon36ip</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Geographie</title>
    <ns>14</ns>
    <id>98</id>
    <revision>
      <id>1098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1098</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="77" sha1="49xeptlfz3v6rcakvty8aq4dygjqfrn" xml:space="preserve">[[en:Category:Geography]]
[[es:Categoría:Geografía]]
[[zh:Category:地理]]</text>
      <sha1>49xeptlfz3v6rcakvty8aq4dygjqfrn</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Stadt</title>
    <ns>14</ns>
    <id>99</id>
    <revision>
      <id>1099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1099</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="98" sha1="ihtmgmmdwvi9lki1ymwp9mksr2x8urf" xml:space="preserve">[[Kategorie:Geographie]]

[[en:Category:Cities]]
[[es:Categoría:Ciudades]]
[[zh:Category:城市]]</text>
      <sha1>ihtmgmmdwvi9lki1ymwp9mksr2x8urf</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Hauptstadt</title>
    <ns>14</ns>
    <id>100</id>
    <revision>
      <id>1100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="96" sha1="0vfym7jsz0473dcvl6ye7bewxdvvba6" xml:space="preserve">[[Kategorie:Stadt]]

[[en:Category:Capitals]]
[[es:Categoría:Capitales]]
[[zh:Category:首都]]</text>
      <sha1>0vfym7jsz0473dcvl6ye7bewxdvvba6</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Ort in England</title>
    <ns>14</ns>
    <id>101</id>
    <revision>
      <id>1101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="127" sha1="tv023c9ewq2vhgeedfx004vm1givdwd" xml:space="preserve">[[Kategorie:Stadt]]

[[en:Category:Cities in England]]
[[es:Categoría:Ciudades de Inglaterra]]
[[zh:Category:英格兰城市]]</text>
      <sha1>tv023c9ewq2vhgeedfx004vm1givdwd</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Ort in China</title>
    <ns>14</ns>
    <id>102</id>
    <revision>
      <id>1102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="117" sha1="976k65p4kylxsmtm2ydpy24ydpnevgm" xml:space="preserve">[[Kategorie:Stadt]]

[[en:Category:Cities in China]]
[[es:Categoría:Ciudades de China]]
[[zh:Category:中国城市]]</text>
      <sha1>976k65p4kylxsmtm2ydpy24ydpnevgm</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Geographie (Vereinigte Staaten)</title>
    <ns>14</ns>
    <id>103</id>
    <revision>
      <id>1103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="145" sha1="65iiry2skyhyo9esm4ptbnilnlmsptq" xml:space="preserve">[[Kategorie:Geographie]]

[[en:Category:Places in the United States]]
[[es:Categoría:Geografía de Estados Unidos]]
[[zh:Category:美国地理]]</text>
      <sha1>65iiry2skyhyo9esm4ptbnilnlmsptq</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Staat</title>
    <ns>14</ns>
    <id>104</id>
    <revision>
      <id>1104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="100" sha1="nut0zc4x3v0fs8hypv6n7jj581wm9sa" xml:space="preserve">[[Kategorie:Geographie]]

[[en:Category:Countries]]
[[es:Categoría:Países]]
[[zh:Category:国家]]</text>
      <sha1>nut0zc4x3v0fs8hypv6n7jj581wm9sa</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Staat in Europa</title>
    <ns>14</ns>
    <id>105</id>
    <revision>
      <id>1105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="121" sha1="61g3ozoe1pvvdnqnnk4m2u5m0abj77s" xml:space="preserve">[[Kategorie:Staat]]

[[en:Category:Countries in Europe]]
[[es:Categoría:Países de Europa]]
[[zh:Category:欧洲国家]]</text>
      <sha1>61g3ozoe1pvvdnqnnk4m2u5m0abj77s</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Fluss</title>
    <ns>14</ns>
    <id>106</id>
    <revision>
      <id>1106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="95" sha1="gakhwv9s07dftp275kl0ihu7age2hrb" xml:space="preserve">[[Kategorie:Geographie]]

[[en:Category:Rivers]]
[[es:Categoría:Ríos]]
[[zh:Category:河流]]</text>
      <sha1>gakhwv9s07dftp275kl0ihu7age2hrb</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Bauwerk</title>
    <ns>14</ns>
    <id>107</id>
    <revision>
      <id>1107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="108" sha1="6w8oa5dfn8kmq46niz85g9u77v88bas" xml:space="preserve">[[en:Category:Buildings and structures]]
[[es:Categoría:Edificios y estructuras]]
[[zh:Category:建筑物]]</text>
      <sha1>6w8oa5dfn8kmq46niz85g9u77v88bas</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Universität</title>
    <ns>14</ns>
    <id>108</id>
    <revision>
      <id>1108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="111" sha1="88mo6z9m0becgiz4ke9heqr0fnw439s" xml:space="preserve">[[Kategorie:Wissenschaft]]

[[en:Category:Universities]]
[[es:Categoría:Universidades]]
[[zh:Category:大学]]</text>
      <sha1>88mo6z9m0becgiz4ke9heqr0fnw439s</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Person</title>
    <ns>14</ns>
    <id>109</id>
    <revision>
      <id>1109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="72" sha1="hwpv9c4jeej7f1beady79rfxdwnvf0g" xml:space="preserve">[[en:Category:People]]
[[es:Categoría:Personas]]
[[zh:Category:人物]]</text>
      <sha1>hwpv9c4jeej7f1beady79rfxdwnvf0g</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Wissenschaft</title>
    <ns>14</ns>
    <id>110</id>
    <revision>
      <id>1110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="72" sha1="pxw0f8o5etp2yf6c50rvc6isphqeqam" xml:space="preserve">[[en:Category:Science]]
[[es:Categoría:Ciencia]]
[[zh:Category:科学]]</text>
      <sha1>pxw0f8o5etp2yf6c50rvc6isphqeqam</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Astronomie</title>
    <ns>14</ns>
    <id>111</id>
    <revision>
      <id>1111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="109" sha1="0uejk6nfzkh3loknyqoxx7c35798hdh" xml:space="preserve">[[Kategorie:Wissenschaft]]

[[en:Category:Astronomy]]
[[es:Categoría:Astronomía]]
[[zh:Category:天文学]]</text>
      <sha1>0uejk6nfzkh3loknyqoxx7c35798hdh</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Chemie</title>
    <ns>14</ns>
    <id>112</id>
    <revision>
      <id>1112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="103" sha1="1bc4smu6ztrjq0u0ggwq9ga6zyalz68" xml:space="preserve">[[Kategorie:Wissenschaft]]

[[en:Category:Chemistry]]
[[es:Categoría:Química]]
[[zh:Category:化学]]</text>
      <sha1>1bc4smu6ztrjq0u0ggwq9ga6zyalz68</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Mythologie</title>
    <ns>14</ns>
    <id>113</id>
    <revision>
      <id>1113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="77" sha1="pg5x78hhkju60y10jvhzqravba1rsrr" xml:space="preserve">[[en:Category:Mythology]]
[[es:Categoría:Mitología]]
[[zh:Category:神话]]</text>
      <sha1>pg5x78hhkju60y10jvhzqravba1rsrr</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Katzen</title>
    <ns>14</ns>
    <id>114</id>
    <revision>
      <id>1114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="72" sha1="6ql1a320r0ltletj5i9nh81f83gst7e" xml:space="preserve">[[en:Category:Felids]]
[[es:Categoría:Félidos]]
[[zh:Category:猫科]]</text>
      <sha1>6ql1a320r0ltletj5i9nh81f83gst7e</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Automobil</title>
    <ns>14</ns>
    <id>115</id>
    <revision>
      <id>1115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="74" sha1="a28rwm2f51j3gkxs8pn258b9pb06kgq" xml:space="preserve">[[en:Category:Cars]]
[[es:Categoría:Automóviles]]
[[zh:Category:汽车]]</text>
      <sha1>a28rwm2f51j3gkxs8pn258b9pb06kgq</sha1>
    </revision>
  </page>
  <page>
    <title>Kategorie:Essen und Trinken</title>
    <ns>14</ns>
    <id>116</id>
    <revision>
      <id>1116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="84" sha1="bdm9b1vsl4ej7l6ya8pk7y64ociqtgd" xml:space="preserve">[[en:Category:Food and drink]]
[[es:Categoría:Gastronomía]]
[[zh:Category:饮食]]</text>
      <sha1>bdm9b1vsl4ej7l6ya8pk7y64ociqtgd</sha1>
    </revision>
  </page>
</mediawiki>
