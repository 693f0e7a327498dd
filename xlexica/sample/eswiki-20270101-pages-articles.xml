<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="es">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>eswiki</dbname>
    <base>https://es.wikipedia.org/wiki/Wikipedia:Portada</base>
    <generator>MediaWiki 1.46.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Medio</namespace>
      <namespace key="-1" case="first-letter">Especial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Discusión</namespace>
      <namespace key="2" case="first-letter">Usuario</namespace>
      <namespace key="3" case="first-letter">Usuario discusión</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia discusión</namespace>
      <namespace key="6" case="first-letter">Archivo</namespace>
      <namespace key="7" case="first-letter">Archivo discusión</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">MediaWiki discusión</namespace>
      <namespace key="10" case="first-letter">Plantilla</namespace>
      <namespace key="11" case="first-letter">Plantilla discusión</namespace>
      <namespace key="12" case="first-letter">Ayuda</namespace>
      <namespace key="13" case="first-letter">Ayuda discusión</namespace>
      <namespace key="14" case="first-letter">Categoría</namespace>
      <namespace key="15" case="first-letter">Categoría discusión</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Viena</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="489" sha1="77x3w6y7uo49xt58tz9u3qpzl54cm5r" xml:space="preserve">{{Ficha de localidad
| nombre = Viena
| país = [[Austria]]
| río = [[Danubio]]
}}
'''Viena''' es la capital y la mayor ciudad de [[Austria]]. Está a orillas del [[Danubio]] y tiene unos dos millones de habitantes.

== Cultura ==
La ciudad es conocida por la música y los cafés. [[Mozart]] compuso aquí sus óperas más famosas, y [[Sigmund Freud]] enseñó en la [[Universidad de Viena]].

[[Categoría:Capitales]]

[[de:Wien]]
[[en:Vienna]]
[[fr:Vienne (Autriche)]]
[[zh:维也纳]]</text>
      <sha1>77x3w6y7uo49xt58tz9u3qpzl54cm5r</sha1>
    </revision>
  </page>
  <page>
    <title>Universidad de Viena</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="428" sha1="b51qfvg423f9g6tktxwyil9ghbndeht" xml:space="preserve">{{Ficha de universidad
| nombre = Universidad de Viena
| ciudad = [[Viena]]
| país = [[Austria]]
}}
La '''Universidad de Viena''' es una universidad pública de [[Viena]], [[Austria]]. Fundada en 1365, es la mayor del país. [[Sigmund Freud]] estudió allí medicina y después fue profesor.

[[Categoría:Universidades]]

[[de:Universität Wien]]
[[en:University of Vienna]]
[[fr:Université de Vienne]]
[[zh:维也纳大学]]</text>
      <sha1>b51qfvg423f9g6tktxwyil9ghbndeht</sha1>
    </revision>
  </page>
  <page>
    <title>Lisboa</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="377" sha1="1bh29vdzkwus84ubpdbdnp4awnf2pmy" xml:space="preserve">{{Ficha de localidad
| nombre = Lisboa
| país = [[Portugal]]
| río = [[Río Tajo]]
}}
'''Lisboa''' es la capital y la mayor ciudad de [[Portugal]]. Es un puerto en la desembocadura del [[Tajo]], en el extremo oeste de [[Europa]]. Un terremoto destruyó gran parte de la ciudad en 1755.

[[Categoría:Capitales]]

[[de:Lissabon]]
[[en:Lisbon]]
[[fr:Lisbonne]]
[[zh:里斯本]]</text>
      <sha1>1bh29vdzkwus84ubpdbdnp4awnf2pmy</sha1>
    </revision>
  </page>
  <page>
    <title>Praga</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="420" sha1="5t1p37h1pxpkc1n318ijvp7w188tj88" xml:space="preserve">{{Ficha de localidad
| nombre = Praga
| país = [[República Checa]]
| río = [[Río Moldava]]
}}
'''Praga''' es la capital y la mayor ciudad de la [[República Checa]]. El [[Moldava]] pasa junto a su casco antiguo. La ópera ''Don Giovanni'' de [[Mozart]] se estrenó aquí en 1787, y [[Einstein]] enseñó en la ciudad de 1911 a 1912.

[[Categoría:Capitales]]

[[de:Prag]]
[[en:Prague]]
[[fr:Prague]]
[[zh:布拉格]]</text>
      <sha1>5t1p37h1pxpkc1n318ijvp7w188tj88</sha1>
    </revision>
  </page>
  <page>
    <title>Madrid</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="396" sha1="dyrt4t46b7pnig9gvcnf0vh04umwuwj" xml:space="preserve">{{Ficha de localidad
| nombre = Madrid
| país = [[España]]
}}
'''Madrid''' es la capital y la mayor ciudad de [[España]]. Se alza en una meseta junto al [[río Manzanares]], en la cuenca del [[Tajo]]. Alberga el Prado, uno de los grandes museos de [[Europa]], y su plato típico es el [[cocido madrileño]].

[[Categoría:Capitales]]

[[de:Madrid]]
[[en:Madrid]]
[[fr:Madrid]]
[[zh:马德里]]</text>
      <sha1>dyrt4t46b7pnig9gvcnf0vh04umwuwj</sha1>
    </revision>
  </page>
  <page>
    <title>Villa de Madrid</title>
    <ns>0</ns>
    <id>6</id>
    <redirect title="Madrid" />
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="ggny9rhamupwbewbc61xi582wcnl7q8" xml:space="preserve">#REDIRECCIÓN [[Madrid]]</text>
      <sha1>ggny9rhamupwbewbc61xi582wcnl7q8</sha1>
    </revision>
  </page>
  <page>
    <title>Berna</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="371" sha1="lv45n58ejyjxcshaqt595uu3b6wkkpg" xml:space="preserve">{{Ficha de localidad
| nombre = Berna
| país = [[Suiza]]
}}
'''Berna''' es la sede del gobierno de [[Suiza]]. Su casco medieval ocupa un meandro del Aar. [[Albert Einstein]] trabajaba en la oficina de patentes de la ciudad cuando publicó la [[teoría de la relatividad]] especial en 1905.

[[Categoría:Capitales]]

[[de:Bern]]
[[en:Bern]]
[[fr:Berne]]
[[zh:伯尔尼]]</text>
      <sha1>lv45n58ejyjxcshaqt595uu3b6wkkpg</sha1>
    </revision>
  </page>
  <page>
    <title>Londres</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="514" sha1="m01l2f8ffcfzyvydhoh8oc87pukw0iq" xml:space="preserve">{{Ficha de localidad
| nombre = Londres
| país = [[Reino Unido]]
| río = [[Río Támesis]]
}}
'''Londres''' es la capital y la mayor ciudad de [[Inglaterra]] y del [[Reino Unido]]. Está a orillas del [[Támesis]] y tiene unos nueve millones de habitantes.

== Historia ==
Los romanos fundaron la ciudad en el siglo I. Su metro abrió en 1863, y desde 1994 hay trenes directos a [[París]].

[[Categoría:Capitales]]
[[Categoría:Ciudades de Inglaterra]]

[[de:London]]
[[en:London]]
[[fr:Londres]]
[[zh:伦敦]]</text>
      <sha1>m01l2f8ffcfzyvydhoh8oc87pukw0iq</sha1>
    </revision>
  </page>
  <page>
    <title>Leeds</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="328" sha1="e6ofn2zl27g56dbofw59kdldrai454h" xml:space="preserve">{{Ficha de localidad
| nombre = Leeds
| país = [[Reino Unido]]
}}
'''Leeds''' es una ciudad de Yorkshire, en el norte de [[Inglaterra]]. Se enriqueció con el comercio de la lana. El tren llega a [[Londres]] en poco más de dos horas.

[[Categoría:Ciudades de Inglaterra]]

[[de:Leeds]]
[[en:Leeds]]
[[fr:Leeds]]
[[zh:利兹]]</text>
      <sha1>e6ofn2zl27g56dbofw59kdldrai454h</sha1>
    </revision>
  </page>
  <page>
    <title>Coventry</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="400" sha1="3o23jjst2fte7tw91kd6cnngigxi7y6" xml:space="preserve">{{Ficha de localidad
| nombre = Coventry
| país = [[Reino Unido]]
}}
'''Coventry''' es una ciudad del centro de [[Inglaterra]], al noroeste de [[Londres]]. Fue un centro de la industria [[Reino Unido|británica]] del [[automóvil]], y [[Jaguar Cars|Jaguar]] fabricó allí sus coches y motores.

[[Categoría:Ciudades de Inglaterra]]

[[de:Coventry]]
[[en:Coventry]]
[[fr:Coventry]]
[[zh:考文垂]]</text>
      <sha1>3o23jjst2fte7tw91kd6cnngigxi7y6</sha1>
    </revision>
  </page>
  <page>
    <title>Berlín</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="340" sha1="52i9x76wq3dobwmd88a16h1w70gcqgx" xml:space="preserve">{{Ficha de localidad
| nombre = Berlín
| país = [[Alemania]]
}}
'''Berlín''' es la capital y la mayor ciudad de [[Alemania]]. Un muro dividió la ciudad de 1961 a 1989. [[Albert Einstein]] completó aquí la [[teoría de la relatividad]] general en 1915.

[[Categoría:Capitales]]

[[de:Berlin]]
[[en:Berlin]]
[[fr:Berlin]]
[[zh:柏林]]</text>
      <sha1>52i9x76wq3dobwmd88a16h1w70gcqgx</sha1>
    </revision>
  </page>
  <page>
    <title>Pekín</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="394" sha1="by1putc6y4u64sgc9i9m37hqszwkxem" xml:space="preserve">{{Ficha de localidad
| nombre = Pekín
| país = [[China]]
}}
'''Pekín''' es la capital de [[China]]. Está en el norte del país y tiene más de veinte millones de habitantes. En su centro se halla la Ciudad Prohibida, y un tren de alta velocidad la une con [[Shanghái]].

[[Categoría:Capitales]]
[[Categoría:Ciudades de China]]

[[de:Peking]]
[[en:Beijing]]
[[fr:Pékin]]
[[zh:北京市]]</text>
      <sha1>by1putc6y4u64sgc9i9m37hqszwkxem</sha1>
    </revision>
  </page>
  <page>
    <title>Beijing</title>
    <ns>0</ns>
    <id>13</id>
    <redirect title="Pekín" />
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="6ducubdbqc8h5s7usv4qobycvdk77xe" xml:space="preserve">#REDIRECCIÓN [[Pekín]]</text>
      <sha1>6ducubdbqc8h5s7usv4qobycvdk77xe</sha1>
    </revision>
  </page>
  <page>
    <title>Shanghái</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="402" sha1="4puchvjueaz8tuw84lvj3robygyha7s" xml:space="preserve">{{Ficha de localidad
| nombre = Shanghái
| país = [[China]]
| río = [[Río Yangtsé]]
}}
'''Shanghái''' es una ciudad de la costa este de [[China]], en la desembocadura del [[Yangtsé]]. Es un centro financiero con uno de los mayores puertos del mundo. Hay trenes rápidos a la capital, [[Pekín]].

[[Categoría:Ciudades de China]]

[[de:Shanghai]]
[[en:Shanghai]]
[[fr:Shanghai]]
[[zh:上海市]]</text>
      <sha1>4puchvjueaz8tuw84lvj3robygyha7s</sha1>
    </revision>
  </page>
  <page>
    <title>París</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="570" sha1="3dfztb28ayblcbs1840577vpr6y8vf0" xml:space="preserve">{{Ficha de localidad
| nombre = París
| país = [[Francia]]
| río = [[Río Sena]]
}}
'''París''' es la capital y la mayor ciudad de [[Francia]]. Está a orillas del [[Sena]] y es una de las ciudades más visitadas de [[Europa]].

[[Archivo:Tour Eiffel.jpg|miniatura|La [[Torre Eiffel]] vista desde el [[Sena]]]]

== Monumentos ==
Los turistas visitan la [[Torre Eiffel]], el museo del Louvre y la catedral de Notre-Dame. El presidente y el gobierno franceses tienen su sede en la ciudad.

[[Categoría:Capitales]]

[[de:Paris]]
[[en:Paris]]
[[fr:Paris]]
[[zh:巴黎]]</text>
      <sha1>3dfztb28ayblcbs1840577vpr6y8vf0</sha1>
    </revision>
  </page>
  <page>
    <title>Paris (Texas)</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="418" sha1="2oyy1yutm7scgwehqwyxx6una8hra11" xml:space="preserve">{{Ficha de localidad
| nombre = Paris
| país = [[Estados Unidos]]
}}
'''Paris''' es una pequeña localidad del noreste de [[Texas]], en [[Estados Unidos]]. Es la sede del condado de Lamar, cerca de Oklahoma. Su réplica de la [[Torre Eiffel]] lleva un sombrero rojo de vaquero.

[[Categoría:Geografía de Estados Unidos]]

[[de:Paris (Texas)]]
[[en:Paris, Texas]]
[[fr:Paris (Texas)]]
[[zh:巴黎 (得克萨斯州)]]</text>
      <sha1>2oyy1yutm7scgwehqwyxx6una8hra11</sha1>
    </revision>
  </page>
  <page>
    <title>Roma</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="413" sha1="8r4o0i23s20pooadflsyur83kv4p4nk" xml:space="preserve">{{Ficha de localidad
| nombre = Roma
| país = [[Italia]]
}}
'''Roma''' es la capital y la mayor ciudad de [[Italia]]. En la Antigüedad gobernó un imperio en torno al Mediterráneo. Sus templos honraban a los dioses de la [[mitología romana]], entre ellos [[Mercurio (mitología)|Mercurio]], cuyo templo estaba junto al Circo Máximo.

[[Categoría:Capitales]]

[[de:Rom]]
[[en:Rome]]
[[fr:Rome]]
[[zh:罗马]]</text>
      <sha1>8r4o0i23s20pooadflsyur83kv4p4nk</sha1>
    </revision>
  </page>
  <page>
    <title>Austria</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="407" sha1="875mho1avzde9le5kxvctwzv9j3umkn" xml:space="preserve">{{Ficha de país
| nombre = Austria
| capital = [[Viena]]
}}
'''Austria''' es un país sin litoral del centro de [[Europa]]. Su capital es [[Viena]], junto al [[Danubio]], y los Alpes cubren gran parte del territorio. Limita, entre otros, con [[Alemania]], la [[República Checa]], [[Suiza]] e [[Italia]].

[[Categoría:Países de Europa]]

[[de:Österreich]]
[[en:Austria]]
[[fr:Autriche]]
[[zh:奥地利]]</text>
      <sha1>875mho1avzde9le5kxvctwzv9j3umkn</sha1>
    </revision>
  </page>
  <page>
    <title>Portugal</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" sha1="liz1k2g995uxr37zow0k1spi6mfffda" xml:space="preserve">{{Ficha de país
| nombre = Portugal
| capital = [[Lisboa]]
}}
'''Portugal''' es un país de la costa atlántica de [[Europa]]. Su capital es [[Lisboa]], junto al [[Tajo]], y su único vecino es [[España]]. Gobernó [[Brasil]] hasta 1822.

[[Categoría:Países de Europa]]

[[de:Portugal]]
[[en:Portugal]]
[[fr:Portugal]]
[[zh:葡萄牙]]</text>
      <sha1>liz1k2g995uxr37zow0k1spi6mfffda</sha1>
    </revision>
  </page>
  <page>
    <title>República Checa</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="368" sha1="kzqvyhrh5ignp0kfwidl477qfbsp0nn" xml:space="preserve">{{Ficha de país
| nombre = República Checa
| capital = [[Praga]]
}}
La '''República Checa''' es un país sin litoral del centro de [[Europa]]. Su capital es [[Praga]] y su río más largo es el [[Moldava]]. Entre sus vecinos están [[Alemania]] y [[Austria]].

[[Categoría:Países de Europa]]

[[de:Tschechien]]
[[en:Czech Republic]]
[[fr:Tchéquie]]
[[zh:捷克]]</text>
      <sha1>kzqvyhrh5ignp0kfwidl477qfbsp0nn</sha1>
    </revision>
  </page>
  <page>
    <title>Chequia</title>
    <ns>0</ns>
    <id>21</id>
    <redirect title="República Checa" />
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="aktsj04bdgemr2nbtwwlqckvw904qnz" xml:space="preserve">#REDIRECCIÓN [[República Checa]]</text>
      <sha1>aktsj04bdgemr2nbtwwlqckvw904qnz</sha1>
    </revision>
  </page>
  <page>
    <title>España</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="388" sha1="thp045bwr589cr1uen01mnbw0b9ssz7" xml:space="preserve">{{Ficha de país
| nombre = España
| capital = [[Madrid]]
}}
'''España''' es un país del suroeste de [[Europa]]. Su capital es [[Madrid]], y limita con [[Portugal]] y [[Francia]]. Las minas de Almadén fueron durante siglos la principal fuente de [[Mercurio (elemento)|mercurio]] del mundo.

[[Categoría:Países de Europa]]

[[de:Spanien]]
[[en:Spain]]
[[fr:Espagne]]
[[zh:西班牙]]</text>
      <sha1>thp045bwr589cr1uen01mnbw0b9ssz7</sha1>
    </revision>
  </page>
  <page>
    <title>Reino de España</title>
    <ns>0</ns>
    <id>23</id>
    <redirect title="España" />
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="iuh7clg87ld2ce5gw4sl0lbkh9hcz5s" xml:space="preserve">#REDIRECCIÓN [[España]]</text>
      <sha1>iuh7clg87ld2ce5gw4sl0lbkh9hcz5s</sha1>
    </revision>
  </page>
  <page>
    <title>Suiza</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="359" sha1="0eqmdb0kn70ejwqee5c3r3hngi41c6t" xml:space="preserve">{{Ficha de país
| nombre = Suiza
| capital = [[Berna]]
}}
'''Suiza''' es un país montañoso del centro de [[Europa]], con cuatro lenguas nacionales. Su gobierno reside en [[Berna]]. Limita con [[Alemania]], [[Francia]], [[Italia]], [[Austria]] y Liechtenstein.

[[Categoría:Países de Europa]]

[[de:Schweiz]]
[[en:Switzerland]]
[[fr:Suisse]]
[[zh:瑞士]]</text>
      <sha1>0eqmdb0kn70ejwqee5c3r3hngi41c6t</sha1>
    </revision>
  </page>
  <page>
    <title>Reino Unido</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="381" sha1="cpzc8pjmb1fd2tjih8lxmairecok4x6" xml:space="preserve">{{Ficha de país
| nombre = Reino Unido
| capital = [[Londres]]
}}
El '''Reino Unido''' es un país insular del noroeste de [[Europa]]. Lo forman [[Inglaterra]], Escocia, Gales e Irlanda del Norte. Su capital es [[Londres]], y un túnel lo une con [[Francia]].

[[Categoría:Países de Europa]]

[[de:Vereinigtes Königreich]]
[[en:United Kingdom]]
[[fr:Royaume-Uni]]
[[zh:英国]]</text>
      <sha1>cpzc8pjmb1fd2tjih8lxmairecok4x6</sha1>
    </revision>
  </page>
  <page>
    <title>Inglaterra</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="318" sha1="9sy228c12zrh746edb03u8lrody28op" xml:space="preserve">{{Ficha de país
| nombre = Inglaterra
| capital = [[Londres]]
}}
'''Inglaterra''' es la mayor nación del [[Reino Unido]]. Su capital es [[Londres]], junto al [[Támesis]]. Otras ciudades son [[Leeds]] y [[Coventry]].

[[Categoría:Países de Europa]]

[[de:England]]
[[en:England]]
[[fr:Angleterre]]
[[zh:英格兰]]</text>
      <sha1>9sy228c12zrh746edb03u8lrody28op</sha1>
    </revision>
  </page>
  <page>
    <title>Alemania</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="434" sha1="nj62fjfeaf2su0ikth8rwuz4fy3b8yk" xml:space="preserve">{{Ficha de país
| nombre = Alemania
| capital = [[Berlín]]
}}
'''Alemania''' es un país del centro de [[Europa]], con capital en [[Berlín]]. Entre sus nueve vecinos están [[Francia]], [[Suiza]], [[Austria]] y la [[República Checa]]. El [[Danubio]] nace en el sur, y el país es conocido por fabricar [[Automóvil|automóviles]].

[[Categoría:Países de Europa]]

[[de:Deutschland]]
[[en:Germany]]
[[fr:Allemagne]]
[[zh:德国]]</text>
      <sha1>nj62fjfeaf2su0ikth8rwuz4fy3b8yk</sha1>
    </revision>
  </page>
  <page>
    <title>Francia</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="381" sha1="2fx2f9ihwtxlme1p1ctpwljx07wle3t" xml:space="preserve">{{Ficha de país
| nombre = Francia
| capital = [[París]]
}}
'''Francia''' es un país del oeste de [[Europa]]. Su capital es [[París]], junto al [[Sena]], y su monumento más conocido es la [[Torre Eiffel]]. Entre sus vecinos están [[España]], [[Italia]], [[Suiza]] y [[Alemania]].

[[Categoría:Países de Europa]]

[[de:Frankreich]]
[[en:France]]
[[fr:France]]
[[zh:法国]]</text>
      <sha1>2fx2f9ihwtxlme1p1ctpwljx07wle3t</sha1>
    </revision>
  </page>
  <page>
    <title>Italia</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="334" sha1="qru9jbnwaeuijlr4byq8jm45vngwvyy" xml:space="preserve">{{Ficha de país
| nombre = Italia
| capital = [[Roma]]
}}
'''Italia''' es un país del sur de [[Europa]], en una península del Mediterráneo. Su capital es [[Roma]]. En los Alpes limita con [[Francia]], [[Suiza]], [[Austria]] y Eslovenia.

[[Categoría:Países de Europa]]

[[de:Italien]]
[[en:Italy]]
[[fr:Italie]]
[[zh:意大利]]</text>
      <sha1>qru9jbnwaeuijlr4byq8jm45vngwvyy</sha1>
    </revision>
  </page>
  <page>
    <title>China</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="385" sha1="i46b9cxwjnb5aqg602poh5j5kqe09xq" xml:space="preserve">{{Ficha de país
| nombre = China
| capital = [[Pekín]]
}}
'''China''' es un país de Asia oriental con unos 1400 millones de habitantes. Su capital es [[Pekín]] y su mayor puerto es [[Shanghái]]. El [[Yangtsé]] es su río más largo. China y [[Estados Unidos]] son las dos mayores economías del mundo.

[[Categoría:Países]]

[[de:China]]
[[en:China]]
[[fr:Chine]]
[[zh:中国]]</text>
      <sha1>i46b9cxwjnb5aqg602poh5j5kqe09xq</sha1>
    </revision>
  </page>
  <page>
    <title>República Popular China</title>
    <ns>0</ns>
    <id>31</id>
    <redirect title="China" />
    <revision>
      <id>1031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="gvfeq9y9hk7w0ml36kldfrhflhb7h51" xml:space="preserve">#REDIRECCIÓN [[China]]</text>
      <sha1>gvfeq9y9hk7w0ml36kldfrhflhb7h51</sha1>
    </revision>
  </page>
  <page>
    <title>Estados Unidos</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="406" sha1="70o5uara4rqmmazx1c2pc6jcqrx40lg" xml:space="preserve">{{Ficha de país
| nombre = Estados Unidos
}}
'''Estados Unidos''' es un país de América del Norte formado por cincuenta estados, entre ellos [[Texas]]. Su capital es Washington. Declaró su independencia de [[Reino Unido|Gran Bretaña]] en 1776, y [[Albert Einstein]] obtuvo la ciudadanía en 1940.

[[Categoría:Países]]

[[de:Vereinigte Staaten]]
[[en:United States]]
[[fr:États-Unis]]
[[zh:美国]]</text>
      <sha1>70o5uara4rqmmazx1c2pc6jcqrx40lg</sha1>
    </revision>
  </page>
  <page>
    <title>EE. UU.</title>
    <ns>0</ns>
    <id>33</id>
    <redirect title="Estados Unidos" />
    <revision>
      <id>1033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="32" sha1="spkus4r2ygbrocdnyegbonlsth6w5vf" xml:space="preserve">#REDIRECCIÓN [[Estados Unidos]]</text>
      <sha1>spkus4r2ygbrocdnyegbonlsth6w5vf</sha1>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>34</id>
    <redirect title="Estados Unidos" />
    <revision>
      <id>1034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="32" sha1="spkus4r2ygbrocdnyegbonlsth6w5vf" xml:space="preserve">#REDIRECCIÓN [[Estados Unidos]]</text>
      <sha1>spkus4r2ygbrocdnyegbonlsth6w5vf</sha1>
    </revision>
  </page>
  <page>
    <title>Brasil</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="330" sha1="2zcyuqykihmg8jg6aqbyri71d2z8xsp" xml:space="preserve">{{Ficha de país
| nombre = Brasil
}}
'''Brasil''' es el mayor país de América del Sur y una antigua colonia de [[Portugal]]. Contiene la mayor parte de la [[selva amazónica]]. En los humedales del Pantanal viven muchos [[jaguar]]es salvajes.

[[Categoría:Países]]

[[de:Brasilien]]
[[en:Brazil]]
[[fr:Brésil]]
[[zh:巴西]]</text>
      <sha1>2zcyuqykihmg8jg6aqbyri71d2z8xsp</sha1>
    </revision>
  </page>
  <page>
    <title>Texas</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="367" sha1="j1mz8sy94zm9cq68u1vb68mgnjaglw1" xml:space="preserve">'''Texas''' es un estado del sur de [[Estados Unidos]], conocido por el petróleo, los ranchos y los vaqueros. Su capital es Austin y su mayor ciudad es Houston. La pequeña localidad de [[Paris (Texas)|Paris]] está en el condado de Lamar, cerca de Oklahoma.

[[Categoría:Geografía de Estados Unidos]]

[[de:Texas]]
[[en:Texas]]
[[fr:Texas]]
[[zh:得克萨斯州]]</text>
      <sha1>j1mz8sy94zm9cq68u1vb68mgnjaglw1</sha1>
    </revision>
  </page>
  <page>
    <title>Tejas</title>
    <ns>0</ns>
    <id>37</id>
    <redirect title="Texas" />
    <revision>
      <id>1037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="fmbp8z4z7ijo6vrgaw2fsq07wkmxos6" xml:space="preserve">#REDIRECCIÓN [[Texas]]</text>
      <sha1>fmbp8z4z7ijo6vrgaw2fsq07wkmxos6</sha1>
    </revision>
  </page>
  <page>
    <title>Europa</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="375" sha1="6ldxefseknvtr5tr9vj2rcf2j8tue1z" xml:space="preserve">'''Europa''' es un continente situado al oeste de Asia. Entre sus países están [[Alemania]], [[Francia]], el [[Reino Unido]], [[Italia]] y [[España]], y entre sus grandes ciudades, [[Londres]], [[París]], [[Berlín]], [[Madrid]] y [[Viena]]. El [[Danubio]] es su segundo río más largo.

[[Categoría:Geografía]]

[[de:Europa]]
[[en:Europe]]
[[fr:Europe]]
[[zh:欧洲]]</text>
      <sha1>6ldxefseknvtr5tr9vj2rcf2j8tue1z</sha1>
    </revision>
  </page>
  <page>
    <title>Danubio</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="310" sha1="h5e847sm4e1m1or23a4x08paohtp5uf" xml:space="preserve">{{Ficha de río
| nombre = Danubio
| ciudad = [[Viena]]
}}
El '''Danubio''' es el segundo río más largo de [[Europa]]. Nace en [[Alemania]], atraviesa [[Austria]] y su capital, [[Viena]], y llega al mar Negro tras unos 2850 km.

[[Categoría:Ríos]]

[[de:Donau]]
[[en:Danube]]
[[fr:Danube]]
[[zh:多瑙河]]</text>
      <sha1>h5e847sm4e1m1or23a4x08paohtp5uf</sha1>
    </revision>
  </page>
  <page>
    <title>Río Danubio</title>
    <ns>0</ns>
    <id>40</id>
    <redirect title="Danubio" />
    <revision>
      <id>1040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="kjfqbgus1ybxbr1ywzlbr69e7cm3qzi" xml:space="preserve">#REDIRECCIÓN [[Danubio]]</text>
      <sha1>kjfqbgus1ybxbr1ywzlbr69e7cm3qzi</sha1>
    </revision>
  </page>
  <page>
    <title>Río Támesis</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>1041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="351" sha1="skz3uu7z25xzfio95j4b357ui3db2dz" xml:space="preserve">{{Ficha de río
| nombre = Río Támesis
| ciudad = [[Londres]]
| país = [[Inglaterra]]
}}
El '''río Támesis''' discurre por el sur de [[Inglaterra]]. Pasa por Oxford y [[Londres]] hasta el mar del Norte, y es el segundo río más largo del [[Reino Unido]].

[[Categoría:Ríos]]

[[de:Themse]]
[[en:River Thames]]
[[fr:Tamise]]
[[zh:泰晤士河]]</text>
      <sha1>skz3uu7z25xzfio95j4b357ui3db2dz</sha1>
    </revision>
  </page>
  <page>
    <title>Támesis</title>
    <ns>0</ns>
    <id>42</id>
    <redirect title="Río Támesis" />
    <revision>
      <id>1042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="7kkyusf1b8em0jrz93bk2k2qufg9je1" xml:space="preserve">#REDIRECCIÓN [[Río Támesis]]</text>
      <sha1>7kkyusf1b8em0jrz93bk2k2qufg9je1</sha1>
    </revision>
  </page>
  <page>
    <title>Río Sena</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="273" sha1="1uv9j2s01m9pd8evxhdxgkk1mflbxex" xml:space="preserve">{{Ficha de río
| nombre = Río Sena
| ciudad = [[París]]
| país = [[Francia]]
}}
El '''río Sena''' discurre por el norte de [[Francia]]. Atraviesa [[París]], junto al Louvre y la [[Torre Eiffel]], y desemboca en el canal de la Mancha en El Havre.

[[Categoría:Ríos]]</text>
      <sha1>1uv9j2s01m9pd8evxhdxgkk1mflbxex</sha1>
    </revision>
  </page>
  <page>
    <title>Sena</title>
    <ns>0</ns>
    <id>44</id>
    <redirect title="Río Sena" />
    <revision>
      <id>1044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="g7h11lgatxzxtaxtylieorvmhr83tqn" xml:space="preserve">#REDIRECCIÓN [[Río Sena]]</text>
      <sha1>g7h11lgatxzxtaxtylieorvmhr83tqn</sha1>
    </revision>
  </page>
  <page>
    <title>Río Tajo</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="293" sha1="7v8w0inycqe018fybu9tnq3p3hgmlfq" xml:space="preserve">{{Ficha de río
| nombre = Río Tajo
| ciudad = [[Lisboa]]
| país = [[España]], [[Portugal]]
}}
El '''río Tajo''' es el más largo de la península ibérica. Nace en [[España]], pasa al sur de [[Madrid]], cruza [[Portugal]] y desemboca en el Atlántico en [[Lisboa]].

[[Categoría:Ríos]]</text>
      <sha1>7v8w0inycqe018fybu9tnq3p3hgmlfq</sha1>
    </revision>
  </page>
  <page>
    <title>Tajo</title>
    <ns>0</ns>
    <id>46</id>
    <redirect title="Río Tajo" />
    <revision>
      <id>1046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ko45c2d37a3wlg90bbljh7oddzdwz0n" xml:space="preserve">#REDIRECCIÓN [[Río Tajo]]</text>
      <sha1>ko45c2d37a3wlg90bbljh7oddzdwz0n</sha1>
    </revision>
  </page>
  <page>
    <title>Río Moldava</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="284" sha1="lnuiwe1mjg5bvp2givxczllle7jdb6k" xml:space="preserve">{{Ficha de río
| nombre = Río Moldava
| ciudad = [[Praga]]
| país = [[República Checa]]
}}
El '''río Moldava''' es el más largo de la [[República Checa]]. Atraviesa [[Praga]], bajo el puente de Carlos, y desemboca en el Elba, que sigue hacia [[Alemania]].

[[Categoría:Ríos]]</text>
      <sha1>lnuiwe1mjg5bvp2givxczllle7jdb6k</sha1>
    </revision>
  </page>
  <page>
    <title>Moldava</title>
    <ns>0</ns>
    <id>48</id>
    <redirect title="Río Moldava" />
    <revision>
      <id>1048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="krc6hw60z3h1uengsvy47hfx9fdm1f4" xml:space="preserve">#REDIRECCIÓN [[Río Moldava]]</text>
      <sha1>krc6hw60z3h1uengsvy47hfx9fdm1f4</sha1>
    </revision>
  </page>
  <page>
    <title>Río Yangtsé</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="307" sha1="tt1ux4ja67s8y3gogzp4kpgt37ux83s" xml:space="preserve">{{Ficha de río
| nombre = Río Yangtsé
| ciudad = [[Shanghái]]
| país = [[China]]
}}
El '''río Yangtsé''' es el más largo de [[China]] y de Asia. Recorre unos 6300 km desde la meseta del Tíbet hasta el mar, cerca de [[Shanghái]]. Un canal lleva agua de su cuenca a [[Pekín]].

[[Categoría:Ríos]]</text>
      <sha1>tt1ux4ja67s8y3gogzp4kpgt37ux83s</sha1>
    </revision>
  </page>
  <page>
    <title>Yangtsé</title>
    <ns>0</ns>
    <id>50</id>
    <redirect title="Río Yangtsé" />
    <revision>
      <id>1050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="poh559m5ir4v2ani6r5qyfaaocf12ik" xml:space="preserve">#REDIRECCIÓN [[Río Yangtsé]]</text>
      <sha1>poh559m5ir4v2ani6r5qyfaaocf12ik</sha1>
    </revision>
  </page>
  <page>
    <title>Torre Eiffel</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>1051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="304" sha1="a5z1du7gdvjq339tkepb2ls40iuritn" xml:space="preserve">{{Ficha de edificio
| nombre = Torre Eiffel
| ciudad = [[París]]
| país = [[Francia]]
}}
La '''Torre Eiffel''' es una torre de hierro junto al [[Sena]], en [[París]], capital de [[Francia]]. Se construyó para la exposición universal de 1889 y mide 330 metros.

[[Categoría:Edificios y estructuras]]</text>
      <sha1>a5z1du7gdvjq339tkepb2ls40iuritn</sha1>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="697" sha1="0ra76ff67pi6onm873471ujqtmcn34i" xml:space="preserve">{{Ficha de persona
| nombre = Albert Einstein
| país = [[Alemania]], [[Suiza]], [[Estados Unidos]]
}}
'''Albert Einstein''' (1879-1955) fue un físico nacido en [[Alemania]] que desarrolló la [[teoría de la relatividad]]. Einstein recibió el Premio Nobel de Física de 1921.

== Vida ==
Einstein trabajó en [[Berna]], [[Praga]] y [[Berlín]] antes de emigrar a [[Estados Unidos]] en 1933. Ese año se publicaron sus cartas con [[Sigmund Freud]] sobre la guerra.&lt;ref&gt;''¿Por qué la guerra?'', publicado en [[París]] en 1933.&lt;/ref&gt;

== Referencias ==
{{listaref}}

[[Categoría:Personas]]

[[de:Albert Einstein]]
[[en:Albert Einstein]]
[[fr:Albert Einstein]]
[[zh:阿尔伯特·爱因斯坦]]</text>
      <sha1>0ra76ff67pi6onm873471ujqtmcn34i</sha1>
    </revision>
  </page>
  <page>
    <title>Einstein</title>
    <ns>0</ns>
    <id>53</id>
    <redirect title="Albert Einstein" />
    <revision>
      <id>1053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="67tkcoryk18jcsnbqvrww9n30nfs7cx" xml:space="preserve">#REDIRECCIÓN [[Albert Einstein]]</text>
      <sha1>67tkcoryk18jcsnbqvrww9n30nfs7cx</sha1>
    </revision>
  </page>
  <page>
    <title>Sigmund Freud</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="440" sha1="q5l34k0sazee6eoilx7prpvh1mxj4jk" xml:space="preserve">{{Ficha de persona
| nombre = Sigmund Freud
| país = [[Austria]]
}}
'''Sigmund Freud''' (1856-1939) fue un médico [[Austria|austríaco]], fundador del psicoanálisis. Freud estudió en la [[Universidad de Viena]] y atendió a pacientes en [[Viena]] durante décadas. En 1938 Freud huyó a [[Londres]], donde murió.

[[Categoría:Personas]]

[[de:Sigmund Freud]]
[[en:Sigmund Freud]]
[[fr:Sigmund Freud]]
[[zh:西格蒙德·弗洛伊德]]</text>
      <sha1>q5l34k0sazee6eoilx7prpvh1mxj4jk</sha1>
    </revision>
  </page>
  <page>
    <title>Wolfgang Amadeus Mozart</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>1055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="449" sha1="q7iamdjxamoqd2od9vjcozzc08gvdow" xml:space="preserve">'''Wolfgang Amadeus Mozart''' (1756-1791) fue un compositor nacido en Salzburgo, en la actual [[Austria]]. De niño, Mozart tocó en [[París]] y [[Londres]]. Se instaló en [[Viena]] en 1781 y escribió óperas, sinfonías y conciertos, entre ellos ''Don Giovanni'' para [[Praga]].

[[Categoría:Personas]]

[[de:Wolfgang Amadeus Mozart]]
[[en:Wolfgang Amadeus Mozart]]
[[fr:Wolfgang Amadeus Mozart]]
[[zh:沃尔夫冈·阿马德乌斯·莫扎特]]</text>
      <sha1>q7iamdjxamoqd2od9vjcozzc08gvdow</sha1>
    </revision>
  </page>
  <page>
    <title>Mozart</title>
    <ns>0</ns>
    <id>56</id>
    <redirect title="Wolfgang Amadeus Mozart" />
    <revision>
      <id>1056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="41" sha1="mfgk4jlhwxuqgegdocaysv2htg4ujjr" xml:space="preserve">#REDIRECCIÓN [[Wolfgang Amadeus Mozart]]</text>
      <sha1>mfgk4jlhwxuqgegdocaysv2htg4ujjr</sha1>
    </revision>
  </page>
  <page>
    <title>Teoría de la relatividad</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>1057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="317" sha1="cx1y0bilmozzqjusgyhpfm2y4pzus14" xml:space="preserve">La '''teoría de la relatividad''' describe el espacio, el tiempo y la gravedad. [[Albert Einstein]] publicó la teoría especial en [[Berna]] en 1905 y la general en [[Berlín]] en 1915. Explica la órbita del planeta [[Mercurio (planeta)|Mercurio]] y la desviación de la luz por el [[Sol]].

[[Categoría:Ciencia]]</text>
      <sha1>cx1y0bilmozzqjusgyhpfm2y4pzus14</sha1>
    </revision>
  </page>
  <page>
    <title>Mercurio (planeta)</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>1058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="576" sha1="s8wmy78hh4x4tkvsefeuepfmf4n0qu2" xml:space="preserve">{{Ficha de planeta
| nombre = Mercurio
| estrella = [[Sol]]
}}
'''Mercurio''' es el [[planeta]] más pequeño del [[sistema solar]] y el más cercano al [[Sol]]. Completa su órbita en 88 días, por dentro de la de [[Venus]]. Su superficie rocosa está cubierta de cráteres, y no tiene luna ni apenas atmósfera.

== Nombre ==
El planeta lleva el nombre del dios romano [[Mercurio (mitología)|Mercurio]]. Los astrónomos lo estudian con telescopios y sondas.

[[Categoría:Astronomía]]

[[de:Merkur (Planet)]]
[[en:Mercury (planet)]]
[[fr:Mercure (planète)]]
[[zh:水星]]</text>
      <sha1>s8wmy78hh4x4tkvsefeuepfmf4n0qu2</sha1>
    </revision>
  </page>
  <page>
    <title>Venus (planeta)</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>1059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="422" sha1="2zmmq7b6vw0jovchl3m3xkxrunn3lv8" xml:space="preserve">{{Ficha de planeta
| nombre = Venus
| estrella = [[Sol]]
}}
'''Venus''' es el segundo [[planeta]] desde el [[Sol]], con una órbita entre las de [[Mercurio (planeta)|Mercurio]] y la [[Tierra]]. Su densa atmósfera lo hace el más caliente del [[sistema solar]]. Lleva el nombre de una diosa de la [[mitología romana]].

[[Categoría:Astronomía]]

[[de:Venus (Planet)]]
[[en:Venus]]
[[fr:Vénus (planète)]]
[[zh:金星]]</text>
      <sha1>2zmmq7b6vw0jovchl3m3xkxrunn3lv8</sha1>
    </revision>
  </page>
  <page>
    <title>Venus</title>
    <ns>0</ns>
    <id>60</id>
    <redirect title="Venus (planeta)" />
    <revision>
      <id>1060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="kl0upzj39nxcdyjjvn0rk8fltlysaz2" xml:space="preserve">#REDIRECCIÓN [[Venus (planeta)]]</text>
      <sha1>kl0upzj39nxcdyjjvn0rk8fltlysaz2</sha1>
    </revision>
  </page>
  <page>
    <title>Tierra</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>1061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="384" sha1="4y827ua55fhovsa2gul1oynhewenr8m" xml:space="preserve">{{Ficha de planeta
| nombre = Tierra
| estrella = [[Sol]]
}}
La '''Tierra''' es el tercer [[planeta]] desde el [[Sol]], tras [[Mercurio (planeta)|Mercurio]] y [[Venus]]. Tiene una luna, y los océanos cubren la mayor parte de su superficie. Es el único lugar del [[sistema solar]] donde se conoce vida.

[[Categoría:Astronomía]]

[[de:Erde]]
[[en:Earth]]
[[fr:Terre]]
[[zh:地球]]</text>
      <sha1>4y827ua55fhovsa2gul1oynhewenr8m</sha1>
    </revision>
  </page>
  <page>
    <title>Sol</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>1062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="302" sha1="gkpml9vc9czdsrxk7ca3cvho9mys4n4" xml:space="preserve">El '''Sol''' es la estrella central del [[sistema solar]]. Ocho [[planeta]]s giran en órbita a su alrededor, y [[Mercurio (planeta)|Mercurio]] es el más cercano. Su luz tarda unos ocho minutos en llegar a la [[Tierra]].

[[Categoría:Astronomía]]

[[de:Sonne]]
[[en:Sun]]
[[fr:Soleil]]
[[zh:太阳]]</text>
      <sha1>gkpml9vc9czdsrxk7ca3cvho9mys4n4</sha1>
    </revision>
  </page>
  <page>
    <title>Sistema solar</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="365" sha1="d11zoh8yup198wgn085ayyc9l7yguoo" xml:space="preserve">El '''sistema solar''' está formado por el [[Sol]] y los cuerpos que lo orbitan. Los cuatro [[planeta]]s interiores, [[Mercurio (planeta)|Mercurio]], [[Venus]], la [[Tierra]] y Marte, son pequeños y rocosos. Los exteriores son gigantes con muchas lunas.

[[Categoría:Astronomía]]

[[de:Sonnensystem]]
[[en:Solar System]]
[[fr:Système solaire]]
[[zh:太阳系]]</text>
      <sha1>d11zoh8yup198wgn085ayyc9l7yguoo</sha1>
    </revision>
  </page>
  <page>
    <title>Planeta</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>1064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="361" sha1="pteriqx6orrzswaersfj7j0dkyk6rp4" xml:space="preserve">Un '''planeta''' es un cuerpo grande y redondo en órbita alrededor de una estrella como el [[Sol]]. El [[sistema solar]] tiene ocho; el menor es [[Mercurio (planeta)|Mercurio]] y el mayor, Júpiter. Con telescopios, los astrónomos han hallado miles lejos de la [[Tierra]].

[[Categoría:Astronomía]]

[[de:Planet]]
[[en:Planet]]
[[fr:Planète]]
[[zh:行星]]</text>
      <sha1>pteriqx6orrzswaersfj7j0dkyk6rp4</sha1>
    </revision>
  </page>
  <page>
    <title>Mercurio (elemento)</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>1065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="526" sha1="dtaxgkd21ohlzuuswnjvur4t9nb6olq" xml:space="preserve">{{Ficha de elemento químico
| nombre = Mercurio
| serie = [[Metal]]
}}
El '''mercurio''' es un [[elemento químico]] de símbolo Hg y número atómico 80. Es un [[metal]] pesado y plateado, líquido a temperatura ambiente. Su vapor es tóxico, y el veneno se acumula en los peces.

== Usos ==
El mercurio se usó mucho en [[termómetro]]s y para extraer [[oro]] del mineral. Gran parte procedía de minas de [[España]].

[[Categoría:Química]]

[[de:Quecksilber]]
[[en:Mercury (element)]]
[[fr:Mercure (chimie)]]
[[zh:汞]]</text>
      <sha1>dtaxgkd21ohlzuuswnjvur4t9nb6olq</sha1>
    </revision>
  </page>
  <page>
    <title>Azogue</title>
    <ns>0</ns>
    <id>66</id>
    <redirect title="Mercurio (elemento)" />
    <revision>
      <id>1066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="84zeagn28hgcj64dj969227s4yf7fr6" xml:space="preserve">#REDIRECCIÓN [[Mercurio (elemento)]]</text>
      <sha1>84zeagn28hgcj64dj969227s4yf7fr6</sha1>
    </revision>
  </page>
  <page>
    <title>Hg</title>
    <ns>0</ns>
    <id>67</id>
    <redirect title="Mercurio (elemento)" />
    <revision>
      <id>1067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="84zeagn28hgcj64dj969227s4yf7fr6" xml:space="preserve">#REDIRECCIÓN [[Mercurio (elemento)]]</text>
      <sha1>84zeagn28hgcj64dj969227s4yf7fr6</sha1>
    </revision>
  </page>
  <page>
    <title>Oro</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>1068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="353" sha1="bxpd90jzspm8fwa5fontp77m3lm4hsh" xml:space="preserve">{{Ficha de elemento químico
| nombre = Oro
| serie = [[Metal]]
}}
El '''oro''' es un [[elemento químico]] de símbolo Au y número atómico 79. Es un [[metal]] blando y amarillo, usado en monedas y joyas. Se disuelve en [[Mercurio (elemento)|mercurio]] líquido, que los mineros de la [[selva amazónica]] usan para extraerlo.

[[Categoría:Química]]</text>
      <sha1>bxpd90jzspm8fwa5fontp77m3lm4hsh</sha1>
    </revision>
  </page>
  <page>
    <title>Metal</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="414" sha1="63whc5dmfwcu4gberzofkzynzh9119m" xml:space="preserve">Un '''metal''' es un material brillante que conduce el calor y la electricidad. La mayoría de los [[Elemento químico|elementos químicos]] son metales, como el hierro, el plomo y el [[oro]]. Casi todos son sólidos a temperatura ambiente, pero el [[Mercurio (elemento)|mercurio]] es líquido. Algunos metales pesados son tóxicos.

[[Categoría:Química]]

[[de:Metalle]]
[[en:Metal]]
[[fr:Métal]]
[[zh:金属]]</text>
      <sha1>63whc5dmfwcu4gberzofkzynzh9119m</sha1>
    </revision>
  </page>
  <page>
    <title>Elemento químico</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>1070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="368" sha1="q4jq0ruipntr58sidyxaxwfy9mggkqh" xml:space="preserve">Un '''elemento químico''' es una sustancia cuyos átomos tienen el mismo número de protones. La tabla periódica los ordena por ese número atómico: el [[oro]] es el 79 y el [[Mercurio (elemento)|mercurio]], el 80. La mayoría son [[metal]]es.

[[Categoría:Química]]

[[de:Chemisches Element]]
[[en:Chemical element]]
[[fr:Élément chimique]]
[[zh:化学元素]]</text>
      <sha1>q4jq0ruipntr58sidyxaxwfy9mggkqh</sha1>
    </revision>
  </page>
  <page>
    <title>Termómetro</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>1071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="267" sha1="t085gi1rq6tqn8hw9yrmkr5r7a0ooo2" xml:space="preserve">Un '''termómetro''' es un instrumento que mide la temperatura. Los antiguos contienen [[Mercurio (elemento)|mercurio]], un [[metal]] líquido que se dilata en un tubo de vidrio. Por ser tóxico, gran parte de [[Europa]] ha prohibido su venta.

[[Categoría:Ciencia]]</text>
      <sha1>t085gi1rq6tqn8hw9yrmkr5r7a0ooo2</sha1>
    </revision>
  </page>
  <page>
    <title>Mercurio (mitología)</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>1072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="441" sha1="jsfh17xjqrv8asvlc0qhqm6psp5ms14" xml:space="preserve">'''Mercurio''' es el dios del comercio, los viajeros y los ladrones en la [[mitología romana]], y el mensajero de los dioses. Lleva sandalias aladas y equivale a Hermes en la [[mitología griega]]. Los mercaderes lo veneraban en un templo de [[Roma]], y el planeta [[Mercurio (planeta)|Mercurio]] lleva su nombre.

[[Categoría:Mitología]]

[[de:Merkur (Mythologie)]]
[[en:Mercury (mythology)]]
[[fr:Mercure (mythologie)]]
[[zh:墨丘利]]</text>
      <sha1>jsfh17xjqrv8asvlc0qhqm6psp5ms14</sha1>
    </revision>
  </page>
  <page>
    <title>Mitología romana</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="417" sha1="dxo3fd44m2edb5wfezgq6v7mkvs0tsg" xml:space="preserve">La '''mitología romana''' reúne las leyendas sobre los dioses y héroes de la antigua [[Roma]]. Entre sus dioses están Júpiter, Marte y el mensajero [[Mercurio (mitología)|Mercurio]]. Tomó mucho de la [[mitología griega]] e hizo descender a los romanos de un héroe huido de [[Troya]].

[[Categoría:Mitología]]

[[de:Römische Mythologie]]
[[en:Roman mythology]]
[[fr:Mythologie romaine]]
[[zh:罗马神话]]</text>
      <sha1>dxo3fd44m2edb5wfezgq6v7mkvs0tsg</sha1>
    </revision>
  </page>
  <page>
    <title>Mitología griega</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>1074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="436" sha1="mpos105zxcx0yftw3qbwxi3q44447a9" xml:space="preserve">La '''mitología griega''' reúne las leyendas sobre los dioses y héroes de la antigua Grecia. Su relato más conocido es la [[guerra de Troya]], que empezó cuando el príncipe [[Paris (mitología)|Paris]] raptó a [[Helena (mitología)|Helena]]. Muchos de sus dioses reaparecen en la [[mitología romana]].

[[Categoría:Mitología]]

[[de:Griechische Mythologie]]
[[en:Greek mythology]]
[[fr:Mythologie grecque]]
[[zh:希腊神话]]</text>
      <sha1>mpos105zxcx0yftw3qbwxi3q44447a9</sha1>
    </revision>
  </page>
  <page>
    <title>Paris (mitología)</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>1075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="382" sha1="blziyntu56rgp8bpudx2tfadzhpn9uq" xml:space="preserve">'''Paris''' es un príncipe de [[Troya]] en la [[mitología griega]], hijo del rey Príamo. Dio la manzana de oro a la diosa Afrodita y raptó a [[Helena (mitología)|Helena]] de Esparta, lo que desató la [[guerra de Troya]]. Paris mató al héroe Aquiles con una flecha.

[[Categoría:Mitología]]

[[de:Paris (Mythologie)]]
[[en:Paris (mythology)]]
[[fr:Pâris]]
[[zh:帕里斯]]</text>
      <sha1>blziyntu56rgp8bpudx2tfadzhpn9uq</sha1>
    </revision>
  </page>
  <page>
    <title>Helena (mitología)</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>1076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="367" sha1="7n6koj71qhgad63w0q5kn6eca889r0z" xml:space="preserve">'''Helena''' es la reina de Esparta en la [[mitología griega]], tenida por la mujer más bella del mundo. El príncipe [[Paris (mitología)|Paris]] la llevó a [[Troya]], y su esposo Menelao libró la [[guerra de Troya]] para recuperarla.

[[Categoría:Mitología]]

[[de:Helena (Mythologie)]]
[[en:Helen of Troy]]
[[fr:Hélène (mythologie)]]
[[zh:海伦 (神话)]]</text>
      <sha1>7n6koj71qhgad63w0q5kn6eca889r0z</sha1>
    </revision>
  </page>
  <page>
    <title>Helena de Troya</title>
    <ns>0</ns>
    <id>77</id>
    <redirect title="Helena (mitología)" />
    <revision>
      <id>1077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="ighc55puiup0uxgycath5k4u0rnhxo2" xml:space="preserve">#REDIRECCIÓN [[Helena (mitología)]]</text>
      <sha1>ighc55puiup0uxgycath5k4u0rnhxo2</sha1>
    </revision>
  </page>
  <page>
    <title>Troya</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="294" sha1="0xdg96vlbzx5ziiqikxqnkw0vnvqfdu" xml:space="preserve">'''Troya''' fue una ciudad antigua de la actual Turquía. En la [[mitología griega]] es la patria del rey Príamo y de sus hijos Héctor y [[Paris (mitología)|Paris]], y cae al final de la [[guerra de Troya]].

[[Categoría:Mitología]]

[[de:Troja]]
[[en:Troy]]
[[fr:Troie]]
[[zh:特洛伊]]</text>
      <sha1>0xdg96vlbzx5ziiqikxqnkw0vnvqfdu</sha1>
    </revision>
  </page>
  <page>
    <title>Ilión</title>
    <ns>0</ns>
    <id>79</id>
    <redirect title="Troya" />
    <revision>
      <id>1079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="jrl06n294j46a9q5lskrcdjwsg7qft4" xml:space="preserve">#REDIRECCIÓN [[Troya]]</text>
      <sha1>jrl06n294j46a9q5lskrcdjwsg7qft4</sha1>
    </revision>
  </page>
  <page>
    <title>Guerra de Troya</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="334" sha1="mcdloijbvwul78j193yiyryghtu8ekq" xml:space="preserve">La '''guerra de Troya''' es un conflicto de la [[mitología griega]]. Después de que [[Paris (mitología)|Paris]] raptara a [[Helena (mitología)|Helena]], los griegos sitiaron [[Troya]] durante diez años y la tomaron con un caballo de madera. La ''Ilíada'' de Homero narra la cólera del héroe Aquiles.

[[Categoría:Mitología]]</text>
      <sha1>mcdloijbvwul78j193yiyryghtu8ekq</sha1>
    </revision>
  </page>
  <page>
    <title>Panthera onca</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>1081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="490" sha1="lgd51k8a02f722ma93xhjmacmfz6ji0" xml:space="preserve">{{Ficha de taxón
| nombre = Panthera onca
| familia = [[Felidae]]
}}
El '''jaguar''' es el mayor [[Felidae|felino]] salvaje de América. Vive en la [[selva amazónica]] y en otros bosques y humedales, sobre todo en [[Brasil]]. El animal tiene el pelaje manchado, como el [[leopardo]].

== Caza ==
Este depredador nada bien y caza presas como ciervos, capibaras y caimanes, que mata de un fuerte mordisco.

[[Categoría:Félidos]]

[[de:Jaguar]]
[[en:Jaguar]]
[[fr:Jaguar]]
[[zh:美洲豹]]</text>
      <sha1>lgd51k8a02f722ma93xhjmacmfz6ji0</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar</title>
    <ns>0</ns>
    <id>82</id>
    <redirect title="Panthera onca" />
    <revision>
      <id>1082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="e1d1z9zr87hhcxgfi03a46j6anzolee" xml:space="preserve">#REDIRECCIÓN [[Panthera onca]]</text>
      <sha1>e1d1z9zr87hhcxgfi03a46j6anzolee</sha1>
    </revision>
  </page>
  <page>
    <title>Yaguareté</title>
    <ns>0</ns>
    <id>83</id>
    <redirect title="Panthera onca" />
    <revision>
      <id>1083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="e1d1z9zr87hhcxgfi03a46j6anzolee" xml:space="preserve">#REDIRECCIÓN [[Panthera onca]]</text>
      <sha1>e1d1z9zr87hhcxgfi03a46j6anzolee</sha1>
    </revision>
  </page>
  <page>
    <title>Panthera pardus</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>1084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="322" sha1="f1g8thidn73kvl6sm4al2xrnhlw3ni4" xml:space="preserve">{{Ficha de taxón
| nombre = Panthera pardus
| familia = [[Felidae]]
}}
El '''leopardo''' es un gran [[Felidae|felino]] salvaje de África y Asia, presente también en [[China]]. Su pelaje manchado se parece al del [[jaguar]], un animal más pesado. Caza de noche y sube sus presas a los árboles.

[[Categoría:Félidos]]</text>
      <sha1>f1g8thidn73kvl6sm4al2xrnhlw3ni4</sha1>
    </revision>
  </page>
  <page>
    <title>Leopardo</title>
    <ns>0</ns>
    <id>85</id>
    <redirect title="Panthera pardus" />
    <revision>
      <id>1085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="qjl0k6w0u07ebfmbil9z4qstvw49h95" xml:space="preserve">#REDIRECCIÓN [[Panthera pardus]]</text>
      <sha1>qjl0k6w0u07ebfmbil9z4qstvw49h95</sha1>
    </revision>
  </page>
  <page>
    <title>Felidae</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>1086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="324" sha1="cq967jdtwqz9c27c0c7plyijpvom464" xml:space="preserve">'''Felidae''' es la familia de los felinos, depredadores que cazan a sus presas con garras y dientes afilados. Sus grandes especies salvajes son el león, el tigre, el [[leopardo]] y el [[jaguar]], que caza en la [[Selva amazónica|selva]].

[[Categoría:Félidos]]

[[de:Katzen]]
[[en:Felidae]]
[[fr:Felidae]]
[[zh:猫科]]</text>
      <sha1>cq967jdtwqz9c27c0c7plyijpvom464</sha1>
    </revision>
  </page>
  <page>
    <title>Felinos</title>
    <ns>0</ns>
    <id>87</id>
    <redirect title="Felidae" />
    <revision>
      <id>1087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1087</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="274vd6wbmrvf5uprdw5j4hww26mmlnh" xml:space="preserve">#REDIRECCIÓN [[Felidae]]</text>
      <sha1>274vd6wbmrvf5uprdw5j4hww26mmlnh</sha1>
    </revision>
  </page>
  <page>
    <title>Selva amazónica</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>1088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1088</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="306" sha1="m8p4bvd4wrr0alwer6kd4tvcxue3a86" xml:space="preserve">La '''selva amazónica''' es el mayor bosque tropical de la [[Tierra]] y está sobre todo en [[Brasil]]. Entre sus animales hay monos, loros y el [[jaguar]], el gran depredador de la selva. La minería del [[oro]] contamina sus ríos con [[Mercurio (elemento)|mercurio]] tóxico.

[[Categoría:Geografía]]</text>
      <sha1>m8p4bvd4wrr0alwer6kd4tvcxue3a86</sha1>
    </revision>
  </page>
  <page>
    <title>Amazonia</title>
    <ns>0</ns>
    <id>89</id>
    <redirect title="Selva amazónica" />
    <revision>
      <id>1089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1089</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="syqjaxlh2jaqtsbsa6uyj27hp79zfdy" xml:space="preserve">#REDIRECCIÓN [[Selva amazónica]]</text>
      <sha1>syqjaxlh2jaqtsbsa6uyj27hp79zfdy</sha1>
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
      <text bytes="525" sha1="31oxthxrsg2tc7uzrlgpv25gmriwc49" xml:space="preserve">{{Ficha de organización
| nombre = Jaguar Cars
| ciudad = [[Coventry]]
| país = [[Reino Unido]]
}}
'''Jaguar''' es un fabricante [[Reino Unido|británico]] de [[Automóvil|automóviles]] de lujo con sede en [[Coventry]], [[Inglaterra]]. La empresa es conocida por sus berlinas y coches deportivos de motor potente, como el modelo E-Type. Sus pilotos ganaron siete veces la carrera de Le Mans, en [[Francia]].

[[Categoría:Automóviles]]

[[de:Jaguar Cars]]
[[en:Jaguar Cars]]
[[fr:Jaguar (entreprise)]]
[[zh:捷豹汽车]]</text>
      <sha1>31oxthxrsg2tc7uzrlgpv25gmriwc49</sha1>
    </revision>
  </page>
  <page>
    <title>Automóvil</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>1091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1091</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="364" sha1="0aj6f2j00xan50hmh6i3o5mk77hqrmx" xml:space="preserve">Un '''automóvil''' es un vehículo de carretera con ruedas y motor, guiado por un conductor. Carl Benz patentó uno en [[Alemania]] en 1886. Entre los fabricantes de coches deportivos y de lujo están Porsche y [[Jaguar Cars|Jaguar]], y [[China]] es hoy el mayor productor.

[[Categoría:Automóviles]]

[[de:Automobil]]
[[en:Car]]
[[fr:Automobile]]
[[zh:汽车]]</text>
      <sha1>0aj6f2j00xan50hmh6i3o5mk77hqrmx</sha1>
    </revision>
  </page>
  <page>
    <title>Coche</title>
    <ns>0</ns>
    <id>92</id>
    <redirect title="Automóvil" />
    <revision>
      <id>1092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1092</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="39n085nibuz59z8u2y7h90mba9nulao" xml:space="preserve">#REDIRECCIÓN [[Automóvil]]</text>
      <sha1>39n085nibuz59z8u2y7h90mba9nulao</sha1>
    </revision>
  </page>
  <page>
    <title>Río Manzanares</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>1093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1093</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="232" sha1="pv75at1we787v9871z2398eik1dk90j" xml:space="preserve">{{Ficha de río
| nombre = Río Manzanares
| ciudad = [[Madrid]]
| país = [[España]]
}}
El '''río Manzanares''' nace en la sierra de Guadarrama, en [[España]]. Atraviesa [[Madrid]] y desemboca en el Jarama.

[[Categoría:Ríos]]</text>
      <sha1>pv75at1we787v9871z2398eik1dk90j</sha1>
    </revision>
  </page>
  <page>
    <title>Cocido madrileño</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>1094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1094</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="154" sha1="g899evmj8nuxbvzbtl4xbpd9c9pmlf8" xml:space="preserve">El '''cocido madrileño''' es un guiso de garbanzos, verduras y carnes típico de [[Madrid]]. Se come sobre todo en invierno.

[[Categoría:Gastronomía]]</text>
      <sha1>g899evmj8nuxbvzbtl4xbpd9c9pmlf8</sha1>
    </revision>
  </page>
  <page>
    <title>Mercurio</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>1095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1095</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="230" sha1="c8igwp35rm6iri0kr5r7x13hvolyg15" xml:space="preserve">'''Mercurio''' puede referirse a:
* [[Mercurio (planeta)]], el planeta más cercano al Sol
* [[Mercurio (elemento)]], un metal líquido
* [[Mercurio (mitología)]], un dios romano

{{desambiguación}}

[[de:Merkur]]
[[en:Mercury]]</text>
      <sha1>c8igwp35rm6iri0kr5r7x13hvolyg15</sha1>
    </revision>
  </page>
  <page>
    <title>Jaguar (desambiguación)</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>1096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1096</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="254" sha1="o7z5f8aj66w27a49541yyumfemc1y1u" xml:space="preserve">'''Jaguar''' puede referirse a:
* [[Panthera onca]], un gran felino de América
* [[Jaguar Cars]], un fabricante británico de automóviles

{{desambiguación}}

[[de:Jaguar (Begriffsklärung)]]
[[en:Jaguar (disambiguation)]]
[[zh:美洲虎 (消歧义)]]</text>
      <sha1>o7z5f8aj66w27a49541yyumfemc1y1u</sha1>
    </revision>
  </page>
  <page>
    <title>París (desambiguación)</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>1097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1097</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" sha1="1u68i7lkw8xd7rbjesq1kwq896ks3t0" xml:space="preserve">'''París''' o '''Paris''' puede referirse a:
* [[París]], la capital de Francia
* [[Paris (mitología)]], un príncipe de Troya
* [[Paris (Texas)]], una localidad de Estados Unidos

{{desambiguación}}

[[de:Paris (Begriffsklärung)]]
[[en:Paris (disambiguation)]]
[[zh:巴黎 (消歧义)]]</text>
      <sha1>1u68i7lkw8xd7rbjesq1kwq896ks3t0</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Geografía</title>
    <ns>14</ns>
    <id>98</id>
    <revision>
      <id>1098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1098</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="76" sha1="45c1i6hwk3uha5i2m5njbo10msplph1" xml:space="preserve">[[de:Kategorie:Geographie]]
[[en:Category:Geography]]
[[zh:Category:地理]]</text>
      <sha1>45c1i6hwk3uha5i2m5njbo10msplph1</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Ciudades</title>
    <ns>14</ns>
    <id>99</id>
    <revision>
      <id>1099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1099</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="95" sha1="ojrz5p4590doey6rleqgwhcvawrajv6" xml:space="preserve">[[Categoría:Geografía]]

[[de:Kategorie:Stadt]]
[[en:Category:Cities]]
[[zh:Category:城市]]</text>
      <sha1>ojrz5p4590doey6rleqgwhcvawrajv6</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Capitales</title>
    <ns>14</ns>
    <id>100</id>
    <revision>
      <id>1100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="100" sha1="6i3vxknnqjrglkqs6m28bs5sgwnabxa" xml:space="preserve">[[Categoría:Ciudades]]

[[de:Kategorie:Hauptstadt]]
[[en:Category:Capitals]]
[[zh:Category:首都]]</text>
      <sha1>6i3vxknnqjrglkqs6m28bs5sgwnabxa</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Ciudades de Inglaterra</title>
    <ns>14</ns>
    <id>101</id>
    <revision>
      <id>1101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="122" sha1="t6v7x2q9i6kqvude81amzlaqgnpy4i9" xml:space="preserve">[[Categoría:Ciudades]]

[[de:Kategorie:Ort in England]]
[[en:Category:Cities in England]]
[[zh:Category:英格兰城市]]</text>
      <sha1>t6v7x2q9i6kqvude81amzlaqgnpy4i9</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Ciudades de China</title>
    <ns>14</ns>
    <id>102</id>
    <revision>
      <id>1102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="115" sha1="kby21pcpcl3u20y1lguwyhq4dnxcmyd" xml:space="preserve">[[Categoría:Ciudades]]

[[de:Kategorie:Ort in China]]
[[en:Category:Cities in China]]
[[zh:Category:中国城市]]</text>
      <sha1>kby21pcpcl3u20y1lguwyhq4dnxcmyd</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Geografía de Estados Unidos</title>
    <ns>14</ns>
    <id>103</id>
    <revision>
      <id>1103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="148" sha1="346t6ydkew5e80ve05nws35kh1ixkgt" xml:space="preserve">[[Categoría:Geografía]]

[[de:Kategorie:Geographie (Vereinigte Staaten)]]
[[en:Category:Places in the United States]]
[[zh:Category:美国地理]]</text>
      <sha1>346t6ydkew5e80ve05nws35kh1ixkgt</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Países</title>
    <ns>14</ns>
    <id>104</id>
    <revision>
      <id>1104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="98" sha1="drv3cl96m48ho3hvep034kcjzdc1hl1" xml:space="preserve">[[Categoría:Geografía]]

[[de:Kategorie:Staat]]
[[en:Category:Countries]]
[[zh:Category:国家]]</text>
      <sha1>drv3cl96m48ho3hvep034kcjzdc1hl1</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Países de Europa</title>
    <ns>14</ns>
    <id>105</id>
    <revision>
      <id>1105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="121" sha1="kbp606b0qbqt8m2m3azd9nh9zip40f3" xml:space="preserve">[[Categoría:Países]]

[[de:Kategorie:Staat in Europa]]
[[en:Category:Countries in Europe]]
[[zh:Category:欧洲国家]]</text>
      <sha1>kbp606b0qbqt8m2m3azd9nh9zip40f3</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Ríos</title>
    <ns>14</ns>
    <id>106</id>
    <revision>
      <id>1106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="95" sha1="a16erjvdfprcawxymvpg7nzn4xtx51h" xml:space="preserve">[[Categoría:Geografía]]

[[de:Kategorie:Fluss]]
[[en:Category:Rivers]]
[[zh:Category:河流]]</text>
      <sha1>a16erjvdfprcawxymvpg7nzn4xtx51h</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Edificios y estructuras</title>
    <ns>14</ns>
    <id>107</id>
    <revision>
      <id>1107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="91" sha1="fyzp7igntovmu05b589xw2yujmi0uup" xml:space="preserve">[[de:Kategorie:Bauwerk]]
[[en:Category:Buildings and structures]]
[[zh:Category:建筑物]]</text>
      <sha1>fyzp7igntovmu05b589xw2yujmi0uup</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Universidades</title>
    <ns>14</ns>
    <id>108</id>
    <revision>
      <id>1108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="105" sha1="nrlzc2om40r5kfxycllq7bckf1xup2o" xml:space="preserve">[[Categoría:Ciencia]]

[[de:Kategorie:Universität]]
[[en:Category:Universities]]
[[zh:Category:大学]]</text>
      <sha1>nrlzc2om40r5kfxycllq7bckf1xup2o</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Personas</title>
    <ns>14</ns>
    <id>109</id>
    <revision>
      <id>1109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="69" sha1="n8uzpo2aozdb6utoo7fwjh7sturw0uc" xml:space="preserve">[[de:Kategorie:Person]]
[[en:Category:People]]
[[zh:Category:人物]]</text>
      <sha1>n8uzpo2aozdb6utoo7fwjh7sturw0uc</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Ciencia</title>
    <ns>14</ns>
    <id>110</id>
    <revision>
      <id>1110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="76" sha1="tox9ggek9tkx3p8bwx9v3mehzvmudtt" xml:space="preserve">[[de:Kategorie:Wissenschaft]]
[[en:Category:Science]]
[[zh:Category:科学]]</text>
      <sha1>tox9ggek9tkx3p8bwx9v3mehzvmudtt</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Astronomía</title>
    <ns>14</ns>
    <id>111</id>
    <revision>
      <id>1111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="103" sha1="ccjbasw9bhpy0nfkkfhwto05bkxhxfp" xml:space="preserve">[[Categoría:Ciencia]]

[[de:Kategorie:Astronomie]]
[[en:Category:Astronomy]]
[[zh:Category:天文学]]</text>
      <sha1>ccjbasw9bhpy0nfkkfhwto05bkxhxfp</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Química</title>
    <ns>14</ns>
    <id>112</id>
    <revision>
      <id>1112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="96" sha1="fe99ul6usxeu3r6d3ygy2yd01hcx552" xml:space="preserve">[[Categoría:Ciencia]]

[[de:Kategorie:Chemie]]
[[en:Category:Chemistry]]
[[zh:Category:化学]]</text>
      <sha1>fe99ul6usxeu3r6d3ygy2yd01hcx552</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Mitología</title>
    <ns>14</ns>
    <id>113</id>
    <revision>
      <id>1113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="76" sha1="jf32czmj2emkpw1bc27fcxg3zerqigy" xml:space="preserve">[[de:Kategorie:Mythologie]]
[[en:Category:Mythology]]
[[zh:Category:神话]]</text>
      <sha1>jf32czmj2emkpw1bc27fcxg3zerqigy</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Félidos</title>
    <ns>14</ns>
    <id>114</id>
    <revision>
      <id>1114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="69" sha1="i75nli6yxviimei8z6m4rpmpe9xb2w9" xml:space="preserve">[[de:Kategorie:Katzen]]
[[en:Category:Felids]]
[[zh:Category:猫科]]</text>
      <sha1>i75nli6yxviimei8z6m4rpmpe9xb2w9</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Automóviles</title>
    <ns>14</ns>
    <id>115</id>
    <revision>
      <id>1115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="70" sha1="aupuqzqdoscz0zej7mh8ruick3jlxos" xml:space="preserve">[[de:Kategorie:Automobil]]
[[en:Category:Cars]]
[[zh:Category:汽车]]</text>
      <sha1>aupuqzqdoscz0zej7mh8ruick3jlxos</sha1>
    </revision>
  </page>
  <page>
    <title>Categoría:Gastronomía</title>
    <ns>14</ns>
    <id>116</id>
    <revision>
      <id>1116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="88" sha1="900xgp5nufijss1igdedrkdhc165kq8" xml:space="preserve">[[de:Kategorie:Essen und Trinken]]
[[en:Category:Food and drink]]
[[zh:Category:饮食]]</text>
      <sha1>900xgp5nufijss1igdedrkdhc165kq8</sha1>
    </revision>
  </page>
</mediawiki>
