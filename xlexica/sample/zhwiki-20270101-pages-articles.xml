<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="zh">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>zhwiki</dbname>
    <base>https://zh.wikipedia.org/wiki/Wikipedia:%E9%A6%96%E9%A1%B5</base>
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
    <title>维也纳</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="461" sha1="1wqj7fhx6i4ku5jh1vpntwn7lzwj5zp" xml:space="preserve">{{Infobox settlement
| 名称 = 维也纳
| 国家 = [[奥地利]]
| 河流 = [[多瑙河]]
}}
'''维也纳'''是[[奥地利]]的首都和最大城市，位于[[多瑙河]]畔，人口约两百万。

== 文化 ==
这座城市以音乐和咖啡馆闻名。[[莫扎特]]在这里创作了他最著名的歌剧，[[西格蒙德·弗洛伊德]]曾在[[维也纳大学]]任教。

[[Category:首都]]

[[de:Wien]]
[[en:Vienna]]
[[es:Viena]]
[[fr:Vienne (Autriche)]]</text>
      <sha1>1wqj7fhx6i4ku5jh1vpntwn7lzwj5zp</sha1>
    </revision>
  </page>
  <page>
    <title>維也納</title>
    <ns>0</ns>
    <id>2</id>
    <redirect title="维也纳" />
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="jfknvb2d7mhe6w3vuyi0llql5k7xm46" xml:space="preserve">#重定向 [[维也纳]]</text>
      <sha1>jfknvb2d7mhe6w3vuyi0llql5k7xm46</sha1>
    </revision>
  </page>
  <page>
    <title>维也纳大学</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="434" sha1="r7xnm4g6k1msn5tofa6g6lf9berxpft" xml:space="preserve">{{Infobox university
| 名称 = 维也纳大学
| 城市 = [[维也纳]]
| 国家 = [[奥地利]]
}}
'''维也纳大学'''是位于[[奥地利]][[维也纳]]的公立大学，创建于1365年，是该国规模最大的大学。[[西格蒙德·弗洛伊德]]曾在此学习医学，后来成为教授。

[[Category:大学]]

[[de:Universität Wien]]
[[en:University of Vienna]]
[[es:Universidad de Viena]]
[[fr:Université de Vienne]]</text>
      <sha1>r7xnm4g6k1msn5tofa6g6lf9berxpft</sha1>
    </revision>
  </page>
  <page>
    <title>里斯本</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="337" sha1="c1z8dzt1lk2snx8qabevyq29p8u03df" xml:space="preserve">{{Infobox settlement
| 名称 = 里斯本
| 国家 = [[葡萄牙]]
| 河流 = [[塔霍河]]
}}
'''里斯本'''是[[葡萄牙]]的首都和最大城市，是[[塔霍河]]河口的港口，位于[[欧洲]]西端。1755年的地震摧毁了大部分城区。

[[Category:首都]]

[[de:Lissabon]]
[[en:Lisbon]]
[[es:Lisboa]]
[[fr:Lisbonne]]</text>
      <sha1>c1z8dzt1lk2snx8qabevyq29p8u03df</sha1>
    </revision>
  </page>
  <page>
    <title>布拉格</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="372" sha1="odffdtpr0thv5ykojb1o4lqf7m73ri1" xml:space="preserve">{{Infobox settlement
| 名称 = 布拉格
| 国家 = [[捷克]]
| 河流 = [[伏尔塔瓦河]]
}}
'''布拉格'''是[[捷克]]的首都和最大城市，[[伏尔塔瓦河]]流经老城。[[莫扎特]]的歌剧《唐璜》于1787年在此首演，[[爱因斯坦]]于1911年至1912年在此任教。

[[Category:首都]]

[[de:Prag]]
[[en:Prague]]
[[es:Praga]]
[[fr:Prague]]</text>
      <sha1>odffdtpr0thv5ykojb1o4lqf7m73ri1</sha1>
    </revision>
  </page>
  <page>
    <title>马德里</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="310" sha1="5np4mdb9ess9is6x9xr7yxcu8934cbc" xml:space="preserve">{{Infobox settlement
| 名称 = 马德里
| 国家 = [[西班牙]]
}}
'''马德里'''是[[西班牙]]的首都和最大城市，坐落在[[塔霍河]]流域的高原上。市内的普拉多博物馆是[[欧洲]]重要的美术馆。

[[Category:首都]]

[[de:Madrid]]
[[en:Madrid]]
[[es:Madrid]]
[[fr:Madrid]]</text>
      <sha1>5np4mdb9ess9is6x9xr7yxcu8934cbc</sha1>
    </revision>
  </page>
  <page>
    <title>伯尔尼</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="337" sha1="5m3bdxnia1j8mcaqn257ukrsh84762f" xml:space="preserve">{{Infobox settlement
| 名称 = 伯尔尼
| 国家 = [[瑞士]]
}}
'''伯尔尼'''是[[瑞士]]联邦政府所在地，中世纪老城位于阿勒河的河湾。[[阿尔伯特·爱因斯坦]]于1905年发表狭义[[相对论]]时，正在该市的专利局工作。

[[Category:首都]]

[[de:Bern]]
[[en:Bern]]
[[es:Berna]]
[[fr:Berne]]</text>
      <sha1>5m3bdxnia1j8mcaqn257ukrsh84762f</sha1>
    </revision>
  </page>
  <page>
    <title>伦敦</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="441" sha1="trx3ug44vvt0he7nj58u2pz1a7lrr96" xml:space="preserve">{{Infobox settlement
| 名称 = 伦敦
| 国家 = [[英国]]
| 河流 = [[泰晤士河]]
}}
'''伦敦'''是[[英格兰]]和[[英国]]的首都及最大城市，位于[[泰晤士河]]畔，人口约九百万。

== 历史 ==
罗马人在一世纪建立了这座城市。地铁于1863年通车，1994年起有火车直达[[巴黎]]。

[[Category:首都]]
[[Category:英格兰城市]]

[[de:London]]
[[en:London]]
[[es:Londres]]
[[fr:Londres]]</text>
      <sha1>trx3ug44vvt0he7nj58u2pz1a7lrr96</sha1>
    </revision>
  </page>
  <page>
    <title>倫敦</title>
    <ns>0</ns>
    <id>9</id>
    <redirect title="伦敦" />
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="e9625wtbukmsnw2dr07mfi31msq5iwv" xml:space="preserve">#重定向 [[伦敦]]</text>
      <sha1>e9625wtbukmsnw2dr07mfi31msq5iwv</sha1>
    </revision>
  </page>
  <page>
    <title>利兹</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="272" sha1="gxa2i22jbmvhi8rxhny9pbuxa4vapqi" xml:space="preserve">{{Infobox settlement
| 名称 = 利兹
| 国家 = [[英国]]
}}
'''利兹'''是[[英格兰]]北部约克郡的城市，因羊毛贸易而兴盛，乘火车两个多小时可到[[伦敦]]。

[[Category:英格兰城市]]

[[de:Leeds]]
[[en:Leeds]]
[[es:Leeds]]
[[fr:Leeds]]</text>
      <sha1>gxa2i22jbmvhi8rxhny9pbuxa4vapqi</sha1>
    </revision>
  </page>
  <page>
    <title>考文垂</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="332" sha1="14zuaj067ieu24rymz9kyr894rhu1m4" xml:space="preserve">{{Infobox settlement
| 名称 = 考文垂
| 国家 = [[英国]]
}}
'''考文垂'''是[[英格兰]]中部的城市，位于[[伦敦]]西北，曾是[[英国]][[汽车]]工业的中心，[[捷豹]]曾在此设厂生产轿车和发动机。

[[Category:英格兰城市]]

[[de:Coventry]]
[[en:Coventry]]
[[es:Coventry]]
[[fr:Coventry]]</text>
      <sha1>14zuaj067ieu24rymz9kyr894rhu1m4</sha1>
    </revision>
  </page>
  <page>
    <title>柏林</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="322" sha1="5fgna59o3klfer99p624wf39ugjs9tc" xml:space="preserve">{{Infobox settlement
| 名称 = 柏林
| 国家 = [[德国]]
}}
'''柏林'''是[[德国]]的首都和最大城市。1961年至1989年，一道墙把城市分为两半。[[阿尔伯特·爱因斯坦]]于1915年在此完成广义[[相对论]]。

[[Category:首都]]

[[de:Berlin]]
[[en:Berlin]]
[[es:Berlín]]
[[fr:Berlin]]</text>
      <sha1>5fgna59o3klfer99p624wf39ugjs9tc</sha1>
    </revision>
  </page>
  <page>
    <title>北京市</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="346" sha1="et4gaxfztxxut9czac7fyavysu8xn2o" xml:space="preserve">{{Infobox settlement
| 名称 = 北京市
| 国家 = [[中国]]
}}
'''北京市'''，简称京，是[[中国]]的首都，位于华北，人口超过两千万。市中心有故宫和许多[[胡同]]，高速铁路连接北京与[[上海]]。

[[Category:首都]]
[[Category:中国城市]]

[[de:Peking]]
[[en:Beijing]]
[[es:Pekín]]
[[fr:Pékin]]</text>
      <sha1>et4gaxfztxxut9czac7fyavysu8xn2o</sha1>
    </revision>
  </page>
  <page>
    <title>北京</title>
    <ns>0</ns>
    <id>14</id>
    <redirect title="北京市" />
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="opsxu7ck3mgyn8w80c17u09jmrya3kt" xml:space="preserve">#重定向 [[北京市]]</text>
      <sha1>opsxu7ck3mgyn8w80c17u09jmrya3kt</sha1>
    </revision>
  </page>
  <page>
    <title>上海市</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="393" sha1="tcu8dnvptm5ogimbc03wbj2kmn594tb" xml:space="preserve">{{Infobox settlement
| 名称 = 上海市
| 国家 = [[中国]]
| 河流 = [[长江]]
}}
'''上海市'''是[[中国]]东部沿海的城市，位于[[长江]]入海口，[[黄浦江]]穿城而过。它是金融中心，拥有世界上最繁忙的港口之一，有高速列车通往首都[[北京]]。

[[Category:中国城市]]

[[de:Shanghai]]
[[en:Shanghai]]
[[es:Shanghái]]
[[fr:Shanghai]]</text>
      <sha1>tcu8dnvptm5ogimbc03wbj2kmn594tb</sha1>
    </revision>
  </page>
  <page>
    <title>上海</title>
    <ns>0</ns>
    <id>16</id>
    <redirect title="上海市" />
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="op65jhu6qzgarvfj0jcgcbcd8wtltki" xml:space="preserve">#重定向 [[上海市]]</text>
      <sha1>op65jhu6qzgarvfj0jcgcbcd8wtltki</sha1>
    </revision>
  </page>
  <page>
    <title>巴黎</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="482" sha1="6qw1l438psl301ayk3yr6p9bezhb4w7" xml:space="preserve">{{Infobox settlement
| 名称 = 巴黎
| 国家 = [[法国]]
| 河流 = [[塞纳河]]
}}
'''巴黎'''是[[法国]]的首都和最大城市，位于[[塞纳河]]畔，是[[欧洲]]游客最多的城市之一。

[[File:Tour Eiffel.jpg|thumb|从[[塞纳河]]眺望[[埃菲尔铁塔]]]]

== 名胜 ==
游客前来参观[[埃菲尔铁塔]]、卢浮宫和圣母院。法国总统和政府都驻在这座城市。

[[Category:首都]]

[[de:Paris]]
[[en:Paris]]
[[es:París]]
[[fr:Paris]]</text>
      <sha1>6qw1l438psl301ayk3yr6p9bezhb4w7</sha1>
    </revision>
  </page>
  <page>
    <title>巴黎 (得克萨斯州)</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="361" sha1="pmlj6zrqphma9qntwbgrc6g7hn3xsty" xml:space="preserve">{{Infobox settlement
| 名称 = 巴黎
| 国家 = [[美国]]
}}
'''巴黎'''是[[美国]][[得克萨斯州]]东北部的小镇，是拉马尔县的县治，靠近俄克拉何马州。镇上的[[埃菲尔铁塔]]复制品戴着一顶红色牛仔帽。

[[Category:美国地理]]

[[de:Paris (Texas)]]
[[en:Paris, Texas]]
[[es:Paris (Texas)]]
[[fr:Paris (Texas)]]</text>
      <sha1>pmlj6zrqphma9qntwbgrc6g7hn3xsty</sha1>
    </revision>
  </page>
  <page>
    <title>罗马</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="331" sha1="1ks2c5tkxdr3e1prawh8zlb6utp7wyl" xml:space="preserve">{{Infobox settlement
| 名称 = 罗马
| 国家 = [[意大利]]
}}
'''罗马'''是[[意大利]]的首都和最大城市，古代曾统治环地中海的帝国。城中的神庙供奉[[罗马神话]]的众神，其中[[墨丘利]]的神庙在大竞技场附近。

[[Category:首都]]

[[de:Rom]]
[[en:Rome]]
[[es:Roma]]
[[fr:Rome]]</text>
      <sha1>1ks2c5tkxdr3e1prawh8zlb6utp7wyl</sha1>
    </revision>
  </page>
  <page>
    <title>奥地利</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="365" sha1="g704h3pgdv5zv04el706o4yd3he6zsz" xml:space="preserve">{{Infobox country
| 名称 = 奥地利
| 首都 = [[维也纳]]
}}
'''奥地利'''是[[欧洲]]中部的内陆国家，首都是[[多瑙河]]畔的[[维也纳]]，阿尔卑斯山覆盖了大部分国土。邻国有[[德国]]、[[捷克]]、[[瑞士]]和[[意大利]]等。

[[Category:欧洲国家]]

[[de:Österreich]]
[[en:Austria]]
[[es:Austria]]
[[fr:Autriche]]</text>
      <sha1>g704h3pgdv5zv04el706o4yd3he6zsz</sha1>
    </revision>
  </page>
  <page>
    <title>奧地利</title>
    <ns>0</ns>
    <id>21</id>
    <redirect title="奥地利" />
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="ozjpi8j7svf6v8kq6iekq2vm8zmu7fu" xml:space="preserve">#重定向 [[奥地利]]</text>
      <sha1>ozjpi8j7svf6v8kq6iekq2vm8zmu7fu</sha1>
    </revision>
  </page>
  <page>
    <title>葡萄牙</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="327" sha1="lwipwul2nd7itip0kempysumkdqkmci" xml:space="preserve">{{Infobox country
| 名称 = 葡萄牙
| 首都 = [[里斯本]]
}}
'''葡萄牙'''是[[欧洲]]大西洋沿岸的国家，首都是[[塔霍河]]畔的[[里斯本]]，唯一的邻国是[[西班牙]]。1822年以前曾统治[[巴西]]。

[[Category:欧洲国家]]

[[de:Portugal]]
[[en:Portugal]]
[[es:Portugal]]
[[fr:Portugal]]</text>
      <sha1>lwipwul2nd7itip0kempysumkdqkmci</sha1>
    </revision>
  </page>
  <page>
    <title>捷克</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="328" sha1="fgep555bfwvrbo415qzfqyuhdrwp39c" xml:space="preserve">{{Infobox country
| 名称 = 捷克
| 首都 = [[布拉格]]
}}
'''捷克'''是[[欧洲]]中部的内陆国家，首都是[[布拉格]]，最长的河流是[[伏尔塔瓦河]]。邻国有[[德国]]和[[奥地利]]等。

[[Category:欧洲国家]]

[[de:Tschechien]]
[[en:Czech Republic]]
[[es:República Checa]]
[[fr:Tchéquie]]</text>
      <sha1>fgep555bfwvrbo415qzfqyuhdrwp39c</sha1>
    </revision>
  </page>
  <page>
    <title>捷克共和国</title>
    <ns>0</ns>
    <id>24</id>
    <redirect title="捷克" />
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="q41fbf4ghkv9dp20vvwf850pc9sjmxf" xml:space="preserve">#重定向 [[捷克]]</text>
      <sha1>q41fbf4ghkv9dp20vvwf850pc9sjmxf</sha1>
    </revision>
  </page>
  <page>
    <title>西班牙</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="341" sha1="abnmusrhofq2oyk1p6z86fkywigov8f" xml:space="preserve">{{Infobox country
| 名称 = 西班牙
| 首都 = [[马德里]]
}}
'''西班牙'''是[[欧洲]]西南部的国家，首都是[[马德里]]，与[[葡萄牙]]和[[法国]]接壤。阿尔马登的矿山在数百年间是世界上[[水银]]的主要产地。

[[Category:欧洲国家]]

[[de:Spanien]]
[[en:Spain]]
[[es:España]]
[[fr:Espagne]]</text>
      <sha1>abnmusrhofq2oyk1p6z86fkywigov8f</sha1>
    </revision>
  </page>
  <page>
    <title>瑞士</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="342" sha1="jgdqn4vgl2ubmhbo6nyn4dekr50rpgf" xml:space="preserve">{{Infobox country
| 名称 = 瑞士
| 首都 = [[伯尔尼]]
}}
'''瑞士'''是[[欧洲]]中部的多山国家，有四种国家语言，政府设在[[伯尔尼]]。它与[[德国]]、[[法国]]、[[意大利]]、[[奥地利]]和列支敦士登接壤。

[[Category:欧洲国家]]

[[de:Schweiz]]
[[en:Switzerland]]
[[es:Suiza]]
[[fr:Suisse]]</text>
      <sha1>jgdqn4vgl2ubmhbo6nyn4dekr50rpgf</sha1>
    </revision>
  </page>
  <page>
    <title>英国</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="346" sha1="i8ahb2520l9mef4p0hcrxfb14ygsslm" xml:space="preserve">{{Infobox country
| 名称 = 英国
| 首都 = [[伦敦]]
}}
'''英国'''是[[欧洲]]西北部的岛国，由[[英格兰]]、苏格兰、威尔士和北爱尔兰组成。首都是[[伦敦]]，有海底隧道通往[[法国]]。

[[Category:欧洲国家]]

[[de:Vereinigtes Königreich]]
[[en:United Kingdom]]
[[es:Reino Unido]]
[[fr:Royaume-Uni]]</text>
      <sha1>i8ahb2520l9mef4p0hcrxfb14ygsslm</sha1>
    </revision>
  </page>
  <page>
    <title>联合王国</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="英国" />
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="cy9dkg8vpjl18pm7g6i24gnnug1k94c" xml:space="preserve">#重定向 [[英国]]</text>
      <sha1>cy9dkg8vpjl18pm7g6i24gnnug1k94c</sha1>
    </revision>
  </page>
  <page>
    <title>英國</title>
    <ns>0</ns>
    <id>29</id>
    <redirect title="英国" />
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="cy9dkg8vpjl18pm7g6i24gnnug1k94c" xml:space="preserve">#重定向 [[英国]]</text>
      <sha1>cy9dkg8vpjl18pm7g6i24gnnug1k94c</sha1>
    </revision>
  </page>
  <page>
    <title>英格兰</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="304" sha1="ccdaq985qpaws0yn32m7wmwx1mzj429" xml:space="preserve">{{Infobox country
| 名称 = 英格兰
| 首都 = [[伦敦]]
}}
'''英格兰'''是[[英国]]面积最大的构成国，首都是[[泰晤士河]]畔的[[伦敦]]。其他城市有[[利兹]]和[[考文垂]]等。

[[Category:欧洲国家]]

[[de:England]]
[[en:England]]
[[es:Inglaterra]]
[[fr:Angleterre]]</text>
      <sha1>ccdaq985qpaws0yn32m7wmwx1mzj429</sha1>
    </revision>
  </page>
  <page>
    <title>德国</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="359" sha1="s3us1k7gpb08m0w8aj4wndh0la98rol" xml:space="preserve">{{Infobox country
| 名称 = 德国
| 首都 = [[柏林]]
}}
'''德国'''是[[欧洲]]中部的国家，首都是[[柏林]]。九个邻国中有[[法国]]、[[瑞士]]、[[奥地利]]和[[捷克]]。[[多瑙河]]发源于南部，该国以制造[[汽车]]闻名。

[[Category:欧洲国家]]

[[de:Deutschland]]
[[en:Germany]]
[[es:Alemania]]
[[fr:Allemagne]]</text>
      <sha1>s3us1k7gpb08m0w8aj4wndh0la98rol</sha1>
    </revision>
  </page>
  <page>
    <title>德國</title>
    <ns>0</ns>
    <id>32</id>
    <redirect title="德国" />
    <revision>
      <id>1032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="mg5gwuqwhn946z375w4k6lwt892ehmk" xml:space="preserve">#重定向 [[德国]]</text>
      <sha1>mg5gwuqwhn946z375w4k6lwt892ehmk</sha1>
    </revision>
  </page>
  <page>
    <title>法国</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="347" sha1="1i2pdze1lle0kmhhmdrmnhom1trmaj5" xml:space="preserve">{{Infobox country
| 名称 = 法国
| 首都 = [[巴黎]]
}}
'''法国'''是[[欧洲]]西部的国家，首都是[[塞纳河]]畔的[[巴黎]]，最著名的地标是[[埃菲尔铁塔]]。邻国有[[西班牙]]、[[意大利]]、[[瑞士]]和[[德国]]等。

[[Category:欧洲国家]]

[[de:Frankreich]]
[[en:France]]
[[es:Francia]]
[[fr:France]]</text>
      <sha1>1i2pdze1lle0kmhhmdrmnhom1trmaj5</sha1>
    </revision>
  </page>
  <page>
    <title>法國</title>
    <ns>0</ns>
    <id>34</id>
    <redirect title="法国" />
    <revision>
      <id>1034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="397e7z3jruc6xbli42wgssjurjda1ub" xml:space="preserve">#重定向 [[法国]]</text>
      <sha1>397e7z3jruc6xbli42wgssjurjda1ub</sha1>
    </revision>
  </page>
  <page>
    <title>意大利</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="336" sha1="l8920dmvc0gy01m07rbc7p8l5ru1bsb" xml:space="preserve">{{Infobox country
| 名称 = 意大利
| 首都 = [[罗马]]
}}
'''意大利'''是[[欧洲]]南部的国家，位于地中海的半岛上，首都是[[罗马]]。它在阿尔卑斯山与[[法国]]、[[瑞士]]、[[奥地利]]和斯洛文尼亚接壤。

[[Category:欧洲国家]]

[[de:Italien]]
[[en:Italy]]
[[es:Italia]]
[[fr:Italie]]</text>
      <sha1>l8920dmvc0gy01m07rbc7p8l5ru1bsb</sha1>
    </revision>
  </page>
  <page>
    <title>中国</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="334" sha1="bpv790rt7fvmikwz226zlc6moegby60" xml:space="preserve">{{Infobox country
| 名称 = 中国
| 首都 = [[北京市]]
}}
'''中国'''是东亚的国家，人口约十四亿。首都是[[北京]]，最大的港口是[[上海]]，最长的河流是[[长江]]。中国和[[美国]]是世界上最大的两个经济体。

[[Category:国家]]

[[de:China]]
[[en:China]]
[[es:China]]
[[fr:Chine]]</text>
      <sha1>bpv790rt7fvmikwz226zlc6moegby60</sha1>
    </revision>
  </page>
  <page>
    <title>中國</title>
    <ns>0</ns>
    <id>37</id>
    <redirect title="中国" />
    <revision>
      <id>1037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="l0r30q2vler277f5lm5kuhjyc3sj94b" xml:space="preserve">#重定向 [[中国]]</text>
      <sha1>l0r30q2vler277f5lm5kuhjyc3sj94b</sha1>
    </revision>
  </page>
  <page>
    <title>中华人民共和国</title>
    <ns>0</ns>
    <id>38</id>
    <redirect title="中国" />
    <revision>
      <id>1038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="l0r30q2vler277f5lm5kuhjyc3sj94b" xml:space="preserve">#重定向 [[中国]]</text>
      <sha1>l0r30q2vler277f5lm5kuhjyc3sj94b</sha1>
    </revision>
  </page>
  <page>
    <title>美国</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" sha1="2gma2uk0hc82c27dumkh17zj67fv38i" xml:space="preserve">{{Infobox country
| 名称 = 美国
}}
'''美国'''是北美洲的国家，由[[得克萨斯州]]等五十个州组成，首都是华盛顿。1776年宣布脱离[[英国]]独立，[[阿尔伯特·爱因斯坦]]于1940年入籍。

[[Category:国家]]

[[de:Vereinigte Staaten]]
[[en:United States]]
[[es:Estados Unidos]]
[[fr:États-Unis]]</text>
      <sha1>2gma2uk0hc82c27dumkh17zj67fv38i</sha1>
    </revision>
  </page>
  <page>
    <title>美國</title>
    <ns>0</ns>
    <id>40</id>
    <redirect title="美国" />
    <revision>
      <id>1040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="22wdzi4ggow7ow83czmpw06fpxb85yk" xml:space="preserve">#重定向 [[美国]]</text>
      <sha1>22wdzi4ggow7ow83czmpw06fpxb85yk</sha1>
    </revision>
  </page>
  <page>
    <title>美利坚合众国</title>
    <ns>0</ns>
    <id>41</id>
    <redirect title="美国" />
    <revision>
      <id>1041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="22wdzi4ggow7ow83czmpw06fpxb85yk" xml:space="preserve">#重定向 [[美国]]</text>
      <sha1>22wdzi4ggow7ow83czmpw06fpxb85yk</sha1>
    </revision>
  </page>
  <page>
    <title>巴西</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>1042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="289" sha1="e6d1qv5lieodtpdau8cymkuetecx201" xml:space="preserve">{{Infobox country
| 名称 = 巴西
}}
'''巴西'''是南美洲最大的国家，曾是[[葡萄牙]]的殖民地，拥有大部分[[亚马孙雨林]]。潘塔纳尔湿地生活着许多野生[[美洲豹]]。

[[Category:国家]]

[[de:Brasilien]]
[[en:Brazil]]
[[es:Brasil]]
[[fr:Brésil]]</text>
      <sha1>e6d1qv5lieodtpdau8cymkuetecx201</sha1>
    </revision>
  </page>
  <page>
    <title>得克萨斯州</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="281" sha1="24wuql9a1vgw4ebmk1h4grjdwvnb2o8" xml:space="preserve">'''得克萨斯州'''是[[美国]]南部的一个州，以石油、牧场和牛仔闻名。首府是奥斯汀，最大城市是休斯敦。小镇[[巴黎 (得克萨斯州)|巴黎]]位于拉马尔县。

[[Category:美国地理]]

[[de:Texas]]
[[en:Texas]]
[[es:Texas]]
[[fr:Texas]]</text>
      <sha1>24wuql9a1vgw4ebmk1h4grjdwvnb2o8</sha1>
    </revision>
  </page>
  <page>
    <title>德州</title>
    <ns>0</ns>
    <id>44</id>
    <redirect title="得克萨斯州" />
    <revision>
      <id>1044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="d38vya1gltzu7u9bgb2lkewnb0l9g4p" xml:space="preserve">#重定向 [[得克萨斯州]]</text>
      <sha1>d38vya1gltzu7u9bgb2lkewnb0l9g4p</sha1>
    </revision>
  </page>
  <page>
    <title>欧洲</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="320" sha1="j3va0v8pc3tdxgv89ukxdnhsbiigxpr" xml:space="preserve">'''欧洲'''是亚洲以西的大洲。国家有[[德国]]、[[法国]]、[[英国]]、[[意大利]]和[[西班牙]]等，大城市有[[伦敦]]、[[巴黎]]、[[柏林]]、[[马德里]]和[[维也纳]]等。[[多瑙河]]是其第二长河。

[[Category:地理]]

[[de:Europa]]
[[en:Europe]]
[[es:Europa]]
[[fr:Europe]]</text>
      <sha1>j3va0v8pc3tdxgv89ukxdnhsbiigxpr</sha1>
    </revision>
  </page>
  <page>
    <title>歐洲</title>
    <ns>0</ns>
    <id>46</id>
    <redirect title="欧洲" />
    <revision>
      <id>1046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="hfbogkdwr542pe75km5sc84wjfe1pru" xml:space="preserve">#重定向 [[欧洲]]</text>
      <sha1>hfbogkdwr542pe75km5sc84wjfe1pru</sha1>
    </revision>
  </page>
  <page>
    <title>多瑙河</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" sha1="rcxqi1ui1t6y0vs3vbla4pdtovkcwed" xml:space="preserve">{{Infobox river
| 名称 = 多瑙河
| 城市 = [[维也纳]]
}}
'''多瑙河'''是[[欧洲]]第二长河，发源于[[德国]]，流经[[奥地利]]及其首都[[维也纳]]，全长约2850公里，注入黑海。

[[Category:河流]]

[[de:Donau]]
[[en:Danube]]
[[es:Danubio]]
[[fr:Danube]]</text>
      <sha1>rcxqi1ui1t6y0vs3vbla4pdtovkcwed</sha1>
    </revision>
  </page>
  <page>
    <title>泰晤士河</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="304" sha1="7c40dk6sg1ahpi3u4jxpqxwlfku4dqr" xml:space="preserve">{{Infobox river
| 名称 = 泰晤士河
| 城市 = [[伦敦]]
| 国家 = [[英格兰]]
}}
'''泰晤士河'''是[[英格兰]]南部的河流，流经牛津和[[伦敦]]，注入北海，是[[英国]]第二长河。

[[Category:河流]]

[[de:Themse]]
[[en:River Thames]]
[[es:Río Támesis]]
[[fr:Tamise]]</text>
      <sha1>7c40dk6sg1ahpi3u4jxpqxwlfku4dqr</sha1>
    </revision>
  </page>
  <page>
    <title>塞纳河</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="243" sha1="54fu554sdqimwj3pkkuw43150pc7fya" xml:space="preserve">{{Infobox river
| 名称 = 塞纳河
| 城市 = [[巴黎]]
| 国家 = [[法国]]
}}
'''塞纳河'''是[[法国]]北部的河流，流经[[巴黎]]的卢浮宫和[[埃菲尔铁塔]]，在勒阿弗尔注入英吉利海峡。

[[Category:河流]]</text>
      <sha1>54fu554sdqimwj3pkkuw43150pc7fya</sha1>
    </revision>
  </page>
  <page>
    <title>塔霍河</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="289" sha1="988vhz7tjuyq3y1kaswxxbzl1yjfsh2" xml:space="preserve">{{Infobox river
| 名称 = 塔霍河
| 城市 = [[里斯本]]
| 国家 = [[西班牙]], [[葡萄牙]]
}}
'''塔霍河'''是伊比利亚半岛最长的河流，发源于[[西班牙]]，流经[[马德里]]以南，穿过[[葡萄牙]]，在[[里斯本]]注入大西洋。

[[Category:河流]]</text>
      <sha1>988vhz7tjuyq3y1kaswxxbzl1yjfsh2</sha1>
    </revision>
  </page>
  <page>
    <title>特茹河</title>
    <ns>0</ns>
    <id>51</id>
    <redirect title="塔霍河" />
    <revision>
      <id>1051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="b2xmubyp5cy057y5s0eblsl7hr39oc4" xml:space="preserve">#重定向 [[塔霍河]]</text>
      <sha1>b2xmubyp5cy057y5s0eblsl7hr39oc4</sha1>
    </revision>
  </page>
  <page>
    <title>伏尔塔瓦河</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="240" sha1="mc007numi804yeg5ho7mfbyrthtmomz" xml:space="preserve">{{Infobox river
| 名称 = 伏尔塔瓦河
| 城市 = [[布拉格]]
| 国家 = [[捷克]]
}}
'''伏尔塔瓦河'''是[[捷克]]最长的河流，流经[[布拉格]]的查理大桥，汇入流向[[德国]]的易北河。

[[Category:河流]]</text>
      <sha1>mc007numi804yeg5ho7mfbyrthtmomz</sha1>
    </revision>
  </page>
  <page>
    <title>长江</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>1053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="280" sha1="s6aedcz1t3vv169s9ho6eygq880rkou" xml:space="preserve">{{Infobox river
| 名称 = 长江
| 城市 = [[上海市]]
| 国家 = [[中国]]
}}
'''长江'''是[[中国]]和亚洲最长的河流，全长约6300公里，从青藏高原流到[[上海]]附近入海。南水北调工程把流域内的水送往[[北京]]。

[[Category:河流]]</text>
      <sha1>s6aedcz1t3vv169s9ho6eygq880rkou</sha1>
    </revision>
  </page>
  <page>
    <title>長江</title>
    <ns>0</ns>
    <id>54</id>
    <redirect title="长江" />
    <revision>
      <id>1054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="r8kg9r1cbdemaoxb21wgqdu5jb8z0sl" xml:space="preserve">#重定向 [[长江]]</text>
      <sha1>r8kg9r1cbdemaoxb21wgqdu5jb8z0sl</sha1>
    </revision>
  </page>
  <page>
    <title>扬子江</title>
    <ns>0</ns>
    <id>55</id>
    <redirect title="长江" />
    <revision>
      <id>1055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="r8kg9r1cbdemaoxb21wgqdu5jb8z0sl" xml:space="preserve">#重定向 [[长江]]</text>
      <sha1>r8kg9r1cbdemaoxb21wgqdu5jb8z0sl</sha1>
    </revision>
  </page>
  <page>
    <title>埃菲尔铁塔</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>1056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="250" sha1="ddjzfbucfefybcudahyt673pzn2ahny" xml:space="preserve">{{Infobox building
| 名称 = 埃菲尔铁塔
| 城市 = [[巴黎]]
| 国家 = [[法国]]
}}
'''埃菲尔铁塔'''是[[法国]]首都[[巴黎]]的铁塔，位于[[塞纳河]]畔，为1889年世界博览会而建，高330米。

[[Category:建筑物]]</text>
      <sha1>ddjzfbucfefybcudahyt673pzn2ahny</sha1>
    </revision>
  </page>
  <page>
    <title>艾菲爾鐵塔</title>
    <ns>0</ns>
    <id>57</id>
    <redirect title="埃菲尔铁塔" />
    <revision>
      <id>1057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="bpn3lkynnduai2s17yc9k8kzhmh7ukq" xml:space="preserve">#重定向 [[埃菲尔铁塔]]</text>
      <sha1>bpn3lkynnduai2s17yc9k8kzhmh7ukq</sha1>
    </revision>
  </page>
  <page>
    <title>阿尔伯特·爱因斯坦</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>1058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="668" sha1="mio2wr9ooreg5alvpf3vlup4y3cekit" xml:space="preserve">{{Infobox person
| 名称 = 阿尔伯特·爱因斯坦
| 国家 = [[德国]], [[瑞士]], [[美国]]
}}
'''阿尔伯特·爱因斯坦'''（1879年－1955年）是出生于[[德国]]的物理学家，创立了[[相对论]]。爱因斯坦获得1921年诺贝尔物理学奖。

== 生平 ==
爱因斯坦曾在[[伯尔尼]]、[[布拉格]]和[[柏林]]工作，1933年移居[[美国]]。同年，他与[[西格蒙德·弗洛伊德]]讨论战争的通信出版。&lt;ref&gt;《为什么有战争？》，1933年出版于[[巴黎]]。&lt;/ref&gt;

== 注释 ==
{{Reflist}}

[[Category:人物]]

[[de:Albert Einstein]]
[[en:Albert Einstein]]
[[es:Albert Einstein]]
[[fr:Albert Einstein]]</text>
      <sha1>mio2wr9ooreg5alvpf3vlup4y3cekit</sha1>
    </revision>
  </page>
  <page>
    <title>爱因斯坦</title>
    <ns>0</ns>
    <id>59</id>
    <redirect title="阿尔伯特·爱因斯坦" />
    <revision>
      <id>1059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="41" sha1="6omgzygs3b45x7nwn8medrchhqitd8n" xml:space="preserve">#重定向 [[阿尔伯特·爱因斯坦]]</text>
      <sha1>6omgzygs3b45x7nwn8medrchhqitd8n</sha1>
    </revision>
  </page>
  <page>
    <title>西格蒙德·弗洛伊德</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>1060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="414" sha1="mcc8xxyo8bqrquuffu9ca83ritk1b8j" xml:space="preserve">{{Infobox person
| 名称 = 西格蒙德·弗洛伊德
| 国家 = [[奥地利]]
}}
'''西格蒙德·弗洛伊德'''（1856年－1939年）是[[奥地利]]医生，精神分析的创始人。弗洛伊德就读于[[维也纳大学]]，长期在[[维也纳]]行医，1938年逃往[[伦敦]]并在那里去世。

[[Category:人物]]

[[de:Sigmund Freud]]
[[en:Sigmund Freud]]
[[es:Sigmund Freud]]
[[fr:Sigmund Freud]]</text>
      <sha1>mcc8xxyo8bqrquuffu9ca83ritk1b8j</sha1>
    </revision>
  </page>
  <page>
    <title>沃尔夫冈·阿马德乌斯·莫扎特</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>1061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="440" sha1="ct77xzg1s8u51lcf2r1e3r54olee9ac" xml:space="preserve">'''沃尔夫冈·阿马德乌斯·莫扎特'''（1756年－1791年）是作曲家，生于今[[奥地利]]的萨尔茨堡。莫扎特童年时曾在[[巴黎]]和[[伦敦]]演出，1781年定居[[维也纳]]，创作了歌剧、交响曲和协奏曲，包括为[[布拉格]]写的《唐璜》。

[[Category:人物]]

[[de:Wolfgang Amadeus Mozart]]
[[en:Wolfgang Amadeus Mozart]]
[[es:Wolfgang Amadeus Mozart]]
[[fr:Wolfgang Amadeus Mozart]]</text>
      <sha1>ct77xzg1s8u51lcf2r1e3r54olee9ac</sha1>
    </revision>
  </page>
  <page>
    <title>莫扎特</title>
    <ns>0</ns>
    <id>62</id>
    <redirect title="沃尔夫冈·阿马德乌斯·莫扎特" />
    <revision>
      <id>1062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="55" sha1="garwlwtej5ug3phk4um4002e046nl3j" xml:space="preserve">#重定向 [[沃尔夫冈·阿马德乌斯·莫扎特]]</text>
      <sha1>garwlwtej5ug3phk4um4002e046nl3j</sha1>
    </revision>
  </page>
  <page>
    <title>相对论</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="270" sha1="it5a9vg9lr9hv8qt2h74ira2d7k9o2m" xml:space="preserve">'''相对论'''是描述空间、时间和引力的理论。[[阿尔伯特·爱因斯坦]]于1905年在[[伯尔尼]]发表狭义理论，1915年在[[柏林]]发表广义理论。它解释了[[水星]]的轨道和光线经过[[太阳]]时的偏折。

[[Category:科学]]</text>
      <sha1>it5a9vg9lr9hv8qt2h74ira2d7k9o2m</sha1>
    </revision>
  </page>
  <page>
    <title>水星</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>1064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="500" sha1="b9f2dwjke2ziba4331g41qzl393gwmi" xml:space="preserve">{{Infobox planet
| 名称 = 水星
| 恒星 = [[太阳]]
}}
'''水星'''是[[太阳系]]中最小、离[[太阳]]最近的[[行星]]，轨道在[[金星]]以内，公转一周需88天。它的岩石表面布满陨石坑，没有卫星，也几乎没有大气层。

== 名称 ==
它的西方名称来自罗马神[[墨丘利]]。天文学家用望远镜和探测器研究它。

[[Category:天文学]]

[[de:Merkur (Planet)]]
[[en:Mercury (planet)]]
[[es:Mercurio (planeta)]]
[[fr:Mercure (planète)]]</text>
      <sha1>b9f2dwjke2ziba4331g41qzl393gwmi</sha1>
    </revision>
  </page>
  <page>
    <title>金星</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>1065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="381" sha1="gy0quircl9y0at3fh7nqkgwjbcy9gab" xml:space="preserve">{{Infobox planet
| 名称 = 金星
| 恒星 = [[太阳]]
}}
'''金星'''是离[[太阳]]第二近的[[行星]]，轨道在[[水星]]和[[地球]]之间。浓密的大气层使它成为[[太阳系]]中最热的行星。它的西方名称来自[[罗马神话]]中的女神。

[[Category:天文学]]

[[de:Venus (Planet)]]
[[en:Venus]]
[[es:Venus (planeta)]]
[[fr:Vénus (planète)]]</text>
      <sha1>gy0quircl9y0at3fh7nqkgwjbcy9gab</sha1>
    </revision>
  </page>
  <page>
    <title>地球</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>1066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="322" sha1="5izpty9xsyh6qq0g0dnnd99m31yudux" xml:space="preserve">{{Infobox planet
| 名称 = 地球
| 恒星 = [[太阳]]
}}
'''地球'''是继[[水星]]和[[金星]]之后离[[太阳]]第三近的[[行星]]，有一颗卫星，表面大部分是海洋。它是[[太阳系]]中唯一已知有生命的地方。

[[Category:天文学]]

[[de:Erde]]
[[en:Earth]]
[[es:Tierra]]
[[fr:Terre]]</text>
      <sha1>5izpty9xsyh6qq0g0dnnd99m31yudux</sha1>
    </revision>
  </page>
  <page>
    <title>太阳</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>1067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="228" sha1="452dhrt2w1qjcy39xv17hr0o6e7atjb" xml:space="preserve">'''太阳'''是位于[[太阳系]]中心的恒星。八颗[[行星]]围绕它运行，其中[[水星]]最近。它的光约需八分钟到达[[地球]]。

[[Category:天文学]]

[[de:Sonne]]
[[en:Sun]]
[[es:Sol]]
[[fr:Soleil]]</text>
      <sha1>452dhrt2w1qjcy39xv17hr0o6e7atjb</sha1>
    </revision>
  </page>
  <page>
    <title>太陽</title>
    <ns>0</ns>
    <id>68</id>
    <redirect title="太阳" />
    <revision>
      <id>1068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="pi5u1rg83mknxysrch1ubwa4klloyr8" xml:space="preserve">#重定向 [[太阳]]</text>
      <sha1>pi5u1rg83mknxysrch1ubwa4klloyr8</sha1>
    </revision>
  </page>
  <page>
    <title>太阳系</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="331" sha1="13nub6s6x6axzkkzhyaj3526r6z74l8" xml:space="preserve">'''太阳系'''由[[太阳]]和围绕它运行的天体组成。内侧的四颗[[行星]]是[[水星]]、[[金星]]、[[地球]]和火星，体积小，由岩石构成。外侧的行星是拥有许多卫星的巨行星。

[[Category:天文学]]

[[de:Sonnensystem]]
[[en:Solar System]]
[[es:Sistema solar]]
[[fr:Système solaire]]</text>
      <sha1>13nub6s6x6axzkkzhyaj3526r6z74l8</sha1>
    </revision>
  </page>
  <page>
    <title>行星</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>1070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="298" sha1="jvyg1mjxtmty9fofcfmuxc39zh3mzs0" xml:space="preserve">'''行星'''是围绕[[太阳]]等恒星运行的大型球状天体。[[太阳系]]有八颗，最小的是[[水星]]，最大的是木星。天文学家用望远镜在远离[[地球]]的地方发现了数千颗。

[[Category:天文学]]

[[de:Planet]]
[[en:Planet]]
[[es:Planeta]]
[[fr:Planète]]</text>
      <sha1>jvyg1mjxtmty9fofcfmuxc39zh3mzs0</sha1>
    </revision>
  </page>
  <page>
    <title>汞</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>1071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="484" sha1="nrbzborf3taanu6bmg5308k18o8k61z" xml:space="preserve">{{Infobox element
| 名称 = 汞
| 类别 = [[金属]]
}}
'''汞'''，俗称'''水银'''，是一种[[化学元素]]，符号为Hg，原子序数为80。它是银白色的重[[金属]]，在室温下呈液态。汞蒸气有毒，毒素会在鱼体内积累。

== 用途 ==
水银长期用于[[温度计]]和从矿石中提取[[黄金]]，许多产自[[西班牙]]。

[[Category:化学]]

[[de:Quecksilber]]
[[en:Mercury (element)]]
[[es:Mercurio (elemento)]]
[[fr:Mercure (chimie)]]</text>
      <sha1>nrbzborf3taanu6bmg5308k18o8k61z</sha1>
    </revision>
  </page>
  <page>
    <title>水银</title>
    <ns>0</ns>
    <id>72</id>
    <redirect title="汞" />
    <revision>
      <id>1072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="j9w3vm91j8r712c0tw0xwp3xb2vo3gq" xml:space="preserve">#重定向 [[汞]]</text>
      <sha1>j9w3vm91j8r712c0tw0xwp3xb2vo3gq</sha1>
    </revision>
  </page>
  <page>
    <title>金</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="294" sha1="1xl0h88ukaiwq5z6ihvil5zp5y0rkfj" xml:space="preserve">{{Infobox element
| 名称 = 金
| 类别 = [[金属]]
}}
'''金'''是一种[[化学元素]]，符号为Au，原子序数为79。它是柔软的黄色[[金属]]，用于制造钱币和首饰。它能溶于液态的[[汞]]，[[亚马孙雨林]]的矿工借此提取黄金。

[[Category:化学]]</text>
      <sha1>1xl0h88ukaiwq5z6ihvil5zp5y0rkfj</sha1>
    </revision>
  </page>
  <page>
    <title>黄金</title>
    <ns>0</ns>
    <id>74</id>
    <redirect title="金" />
    <revision>
      <id>1074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="c9qm82d273mc706u8qbuk291n10xzjf" xml:space="preserve">#重定向 [[金]]</text>
      <sha1>c9qm82d273mc706u8qbuk291n10xzjf</sha1>
    </revision>
  </page>
  <page>
    <title>金属</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>1075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="278" sha1="gfeuwoisf3zebqsc7b0e4te9lc98g7w" xml:space="preserve">'''金属'''是有光泽、能导热导电的物质。大多数[[化学元素]]是金属，如铁、铅和[[金]]。它们在室温下几乎都是固体，而[[汞]]是液体。有些重金属有毒。

[[Category:化学]]

[[de:Metalle]]
[[en:Metal]]
[[es:Metal]]
[[fr:Métal]]</text>
      <sha1>gfeuwoisf3zebqsc7b0e4te9lc98g7w</sha1>
    </revision>
  </page>
  <page>
    <title>化学元素</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>1076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="289" sha1="m94pynkee385hqzmc2mfjwd9mlrmgka" xml:space="preserve">'''化学元素'''是质子数相同的一类原子。元素周期表按原子序数排列元素：[[金]]是79号，[[汞]]是80号。大多数元素是[[金属]]。

[[Category:化学]]

[[de:Chemisches Element]]
[[en:Chemical element]]
[[es:Elemento químico]]
[[fr:Élément chimique]]</text>
      <sha1>m94pynkee385hqzmc2mfjwd9mlrmgka</sha1>
    </revision>
  </page>
  <page>
    <title>温度计</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>1077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="204" sha1="d2b0d6ozuqbhk6rlifcb0hktjj8u5gc" xml:space="preserve">'''温度计'''是测量温度的仪器。旧式温度计装有[[水银]]，这种液态[[金属]]会在玻璃管中膨胀。由于它有毒，[[欧洲]]许多国家已禁止销售。

[[Category:科学]]</text>
      <sha1>d2b0d6ozuqbhk6rlifcb0hktjj8u5gc</sha1>
    </revision>
  </page>
  <page>
    <title>墨丘利</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="389" sha1="0m4wcbxluzfmrurz0dy8jtq9wtpa7u9" xml:space="preserve">'''墨丘利'''是[[罗马神话]]中掌管商业、旅行者和小偷的神，也是众神的信使。他穿着带翅膀的鞋，相当于[[希腊神话]]中的赫耳墨斯。商人在[[罗马]]的神庙祭拜他，[[水星]]的西方名称由他而来。

[[Category:神话]]

[[de:Merkur (Mythologie)]]
[[en:Mercury (mythology)]]
[[es:Mercurio (mitología)]]
[[fr:Mercure (mythologie)]]</text>
      <sha1>0m4wcbxluzfmrurz0dy8jtq9wtpa7u9</sha1>
    </revision>
  </page>
  <page>
    <title>罗马神话</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>1079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="356" sha1="py3b7argy0kjgotypslhq864ebpcvyv" xml:space="preserve">'''罗马神话'''是关于古代[[罗马]]众神和英雄的传说，神祇有朱庇特、玛尔斯和信使[[墨丘利]]等。它大量借鉴[[希腊神话]]，并把罗马人的祖先追溯到一位逃离[[特洛伊]]的英雄。

[[Category:神话]]

[[de:Römische Mythologie]]
[[en:Roman mythology]]
[[es:Mitología romana]]
[[fr:Mythologie romaine]]</text>
      <sha1>py3b7argy0kjgotypslhq864ebpcvyv</sha1>
    </revision>
  </page>
  <page>
    <title>希腊神话</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="344" sha1="lyj9jtx299aasqr09y2av3l4ap8sebc" xml:space="preserve">'''希腊神话'''是关于古希腊众神和英雄的传说。最著名的故事是[[特洛伊战争]]，起因是王子[[帕里斯]]带走了[[海伦 (神话)|海伦]]。许多神祇也出现在[[罗马神话]]中。

[[Category:神话]]

[[de:Griechische Mythologie]]
[[en:Greek mythology]]
[[es:Mitología griega]]
[[fr:Mythologie grecque]]</text>
      <sha1>lyj9jtx299aasqr09y2av3l4ap8sebc</sha1>
    </revision>
  </page>
  <page>
    <title>帕里斯</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>1081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="373" sha1="sakwcpl82z3lm9x0a5c51mgjobr79v3" xml:space="preserve">'''帕里斯'''是[[希腊神话]]中[[特洛伊]]的王子，国王普里阿摩斯之子。他把苹果判给女神阿佛洛狄忒，又从斯巴达带走[[海伦 (神话)|海伦]]，引发了[[特洛伊战争]]。帕里斯用箭射死了英雄阿喀琉斯。

[[Category:神话]]

[[de:Paris (Mythologie)]]
[[en:Paris (mythology)]]
[[es:Paris (mitología)]]
[[fr:Pâris]]</text>
      <sha1>sakwcpl82z3lm9x0a5c51mgjobr79v3</sha1>
    </revision>
  </page>
  <page>
    <title>海伦 (神话)</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>1082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="331" sha1="lsux6if4r66iift8m5f08cfxla90whh" xml:space="preserve">'''海伦'''是[[希腊神话]]中的斯巴达王后，被称为世上最美的女人。王子[[帕里斯]]把她带到[[特洛伊]]，她的丈夫墨涅拉俄斯为夺回她而发动[[特洛伊战争]]。

[[Category:神话]]

[[de:Helena (Mythologie)]]
[[en:Helen of Troy]]
[[es:Helena (mitología)]]
[[fr:Hélène (mythologie)]]</text>
      <sha1>lsux6if4r66iift8m5f08cfxla90whh</sha1>
    </revision>
  </page>
  <page>
    <title>特洛伊</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>1083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="265" sha1="cc8jr57ecsuu4rmpxps3r0lhio5u4qd" xml:space="preserve">'''特洛伊'''是位于今土耳其的古城。在[[希腊神话]]中，它是国王普里阿摩斯及其儿子赫克托耳和[[帕里斯]]的故乡，在[[特洛伊战争]]结束时陷落。

[[Category:神话]]

[[de:Troja]]
[[en:Troy]]
[[es:Troya]]
[[fr:Troie]]</text>
      <sha1>cc8jr57ecsuu4rmpxps3r0lhio5u4qd</sha1>
    </revision>
  </page>
  <page>
    <title>特洛伊战争</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>1084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="260" sha1="1b03t7pma856xnvgzh45smcsmy2ls4z" xml:space="preserve">'''特洛伊战争'''是[[希腊神话]]中的战争。[[帕里斯]]带走[[海伦 (神话)|海伦]]后，希腊人围攻[[特洛伊]]十年，最后用木马攻下该城。荷马的《伊利亚特》讲述了英雄阿喀琉斯的故事。

[[Category:神话]]</text>
      <sha1>1b03t7pma856xnvgzh45smcsmy2ls4z</sha1>
    </revision>
  </page>
  <page>
    <title>美洲豹</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>1085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="409" sha1="1fgtclpugidqz81ipzoyusxvmb80ihg" xml:space="preserve">{{Taxobox
| 名称 = 美洲豹
| 科 = [[猫科]]
}}
'''美洲豹'''是美洲最大的野生[[猫科]]动物，生活在[[亚马孙雨林]]等森林和湿地，以[[巴西]]最多。它的皮毛像[[豹]]一样有斑点。

== 捕食 ==
这种猛兽善于游泳，捕食鹿、水豚和凯门鳄等猎物，咬合力很强。

[[Category:猫科]]

[[de:Jaguar]]
[[en:Jaguar]]
[[es:Panthera onca]]
[[fr:Jaguar]]</text>
      <sha1>1fgtclpugidqz81ipzoyusxvmb80ihg</sha1>
    </revision>
  </page>
  <page>
    <title>美洲虎</title>
    <ns>0</ns>
    <id>86</id>
    <redirect title="美洲豹" />
    <revision>
      <id>1086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="quj7khv8fn4ywbapchhqpegh1bj8ge6" xml:space="preserve">#重定向 [[美洲豹]]</text>
      <sha1>quj7khv8fn4ywbapchhqpegh1bj8ge6</sha1>
    </revision>
  </page>
  <page>
    <title>豹</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>1087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1087</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="272" sha1="10sw7clm7czpl7jyrqri359nrw7y4da" xml:space="preserve">{{Taxobox
| 名称 = 豹
| 科 = [[猫科]]
}}
'''豹'''是分布于非洲和亚洲的大型野生[[猫科]]动物，[[中国]]也有分布。它带斑点的皮毛与体形更重的[[美洲豹]]相似。它在夜间捕食，并把猎物拖到树上。

[[Category:猫科]]</text>
      <sha1>10sw7clm7czpl7jyrqri359nrw7y4da</sha1>
    </revision>
  </page>
  <page>
    <title>花豹</title>
    <ns>0</ns>
    <id>88</id>
    <redirect title="豹" />
    <revision>
      <id>1088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1088</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="cy1uolkkuqxg6zhjuf77rwk4cmjp65x" xml:space="preserve">#重定向 [[豹]]</text>
      <sha1>cy1uolkkuqxg6zhjuf77rwk4cmjp65x</sha1>
    </revision>
  </page>
  <page>
    <title>猫科</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>1089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1089</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="253" sha1="6pnfw5iubeeghabaee023jj5qozx0q3" xml:space="preserve">'''猫科'''是用利爪和牙齿捕捉猎物的一类食肉动物。大型野生种类有狮、虎、[[豹]]以及在[[亚马孙雨林|雨林]]中捕食的[[美洲豹]]。

[[Category:猫科]]

[[de:Katzen]]
[[en:Felidae]]
[[es:Felidae]]
[[fr:Felidae]]</text>
      <sha1>6pnfw5iubeeghabaee023jj5qozx0q3</sha1>
    </revision>
  </page>
  <page>
    <title>亚马孙雨林</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>1090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1090</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="233" sha1="6egj10zl5m13u3465xy6dzvvc28fr6r" xml:space="preserve">'''亚马孙雨林'''是[[地球]]上最大的热带森林，大部分位于[[巴西]]。林中的动物有猴子、鹦鹉和顶级捕食者[[美洲豹]]。开采[[黄金]]使河流受到有毒的[[汞]]污染。

[[Category:地理]]</text>
      <sha1>6egj10zl5m13u3465xy6dzvvc28fr6r</sha1>
    </revision>
  </page>
  <page>
    <title>亚马逊雨林</title>
    <ns>0</ns>
    <id>91</id>
    <redirect title="亚马孙雨林" />
    <revision>
      <id>1091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1091</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="eg6vzkuwj9bsq1uztrk3eg18sj7lnr2" xml:space="preserve">#重定向 [[亚马孙雨林]]</text>
      <sha1>eg6vzkuwj9bsq1uztrk3eg18sj7lnr2</sha1>
    </revision>
  </page>
  <page>
    <title>捷豹汽车</title>
    <ns>0</ns>
    <id>92</id>
    <revision>
      <id>1092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1092</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="419" sha1="54pa70em1ns301evp1uso8a5qn0v73q" xml:space="preserve">{{Infobox company
| 名称 = 捷豹汽车
| 城市 = [[考文垂]]
| 国家 = [[英国]]
}}
'''捷豹汽车'''是[[英国]]的豪华[[汽车]]制造商，总部位于[[英格兰]][[考文垂]]。公司以发动机强劲的轿车和跑车闻名，如E-Type车型。其车手七次赢得[[法国]]的勒芒大赛。

[[Category:汽车]]

[[de:Jaguar Cars]]
[[en:Jaguar Cars]]
[[es:Jaguar Cars]]
[[fr:Jaguar (entreprise)]]</text>
      <sha1>54pa70em1ns301evp1uso8a5qn0v73q</sha1>
    </revision>
  </page>
  <page>
    <title>捷豹</title>
    <ns>0</ns>
    <id>93</id>
    <redirect title="捷豹汽车" />
    <revision>
      <id>1093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1093</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="dbav8gcrloelqg0dypg3t82y6qngt4k" xml:space="preserve">#重定向 [[捷豹汽车]]</text>
      <sha1>dbav8gcrloelqg0dypg3t82y6qngt4k</sha1>
    </revision>
  </page>
  <page>
    <title>汽车</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>1094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1094</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="317" sha1="0w16os1vygir03a4q1t19pgulb0qlll" xml:space="preserve">'''汽车'''是有车轮和发动机、由司机驾驶的道路车辆。卡尔·本茨于1886年在[[德国]]取得专利。豪华轿车和跑车的制造商有保时捷和[[捷豹]]等，如今[[中国]]的产量居世界第一。

[[Category:汽车]]

[[de:Automobil]]
[[en:Car]]
[[es:Automóvil]]
[[fr:Automobile]]</text>
      <sha1>0w16os1vygir03a4q1t19pgulb0qlll</sha1>
    </revision>
  </page>
  <page>
    <title>汽車</title>
    <ns>0</ns>
    <id>95</id>
    <redirect title="汽车" />
    <revision>
      <id>1095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1095</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="rx2ejisb7ealg6fa5b0rn839g75sp9m" xml:space="preserve">#重定向 [[汽车]]</text>
      <sha1>rx2ejisb7ealg6fa5b0rn839g75sp9m</sha1>
    </revision>
  </page>
  <page>
    <title>黄浦江</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>1096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1096</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="224" sha1="83cu23sr6sdgzzvt41noq5aq9nejm4r" xml:space="preserve">{{Infobox river
| 名称 = 黄浦江
| 城市 = [[上海市]]
| 国家 = [[中国]]
}}
'''黄浦江'''是流经[[上海]]市区的河流，把城市分为浦东和浦西，在吴淞口汇入[[长江]]。

[[Category:河流]]</text>
      <sha1>83cu23sr6sdgzzvt41noq5aq9nejm4r</sha1>
    </revision>
  </page>
  <page>
    <title>胡同</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>1097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1097</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="174" sha1="ou4uz260rz6lt9d0k7hu2suyjbnz7je" xml:space="preserve">'''胡同'''是[[北京]]等北方城市的传统小巷，两旁多为四合院。如今游客常骑-{zh-cn:自行车;zh-tw:腳踏車}-游览胡同。

[[Category:建筑物]]</text>
      <sha1>ou4uz260rz6lt9d0k7hu2suyjbnz7je</sha1>
    </revision>
  </page>
  <page>
    <title>美洲虎 (消歧义)</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>1098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1098</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="227" sha1="khxm6d2e3q0qz5xe9ulke1weia516oo" xml:space="preserve">'''美洲虎'''可以指：
* [[美洲豹]]，美洲的大型猫科动物
* [[捷豹汽车]]，英国汽车制造商

{{disambig}}

[[de:Jaguar (Begriffsklärung)]]
[[en:Jaguar (disambiguation)]]
[[es:Jaguar (desambiguación)]]</text>
      <sha1>khxm6d2e3q0qz5xe9ulke1weia516oo</sha1>
    </revision>
  </page>
  <page>
    <title>巴黎 (消歧义)</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>1099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1099</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="207" sha1="05a68730l4rldwwj6jgvn50fgj2n4h5" xml:space="preserve">'''巴黎'''可以指：
* [[巴黎]]，法国首都
* [[巴黎 (得克萨斯州)]]，美国小镇

{{disambig}}

[[de:Paris (Begriffsklärung)]]
[[en:Paris (disambiguation)]]
[[es:París (desambiguación)]]</text>
      <sha1>05a68730l4rldwwj6jgvn50fgj2n4h5</sha1>
    </revision>
  </page>
  <page>
    <title>Category:地理</title>
    <ns>14</ns>
    <id>100</id>
    <revision>
      <id>1100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="82" sha1="1osx6brf1ty9x27hs5y386yn9qew6s2" xml:space="preserve">[[de:Kategorie:Geographie]]
[[en:Category:Geography]]
[[es:Categoría:Geografía]]</text>
      <sha1>1osx6brf1ty9x27hs5y386yn9qew6s2</sha1>
    </revision>
  </page>
  <page>
    <title>Category:城市</title>
    <ns>14</ns>
    <id>101</id>
    <revision>
      <id>1101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="93" sha1="5uiu3y9wvhc9ycdy16rcjigkaaubbxc" xml:space="preserve">[[Category:地理]]

[[de:Kategorie:Stadt]]
[[en:Category:Cities]]
[[es:Categoría:Ciudades]]</text>
      <sha1>5uiu3y9wvhc9ycdy16rcjigkaaubbxc</sha1>
    </revision>
  </page>
  <page>
    <title>Category:首都</title>
    <ns>14</ns>
    <id>102</id>
    <revision>
      <id>1102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="101" sha1="ixpwah0el372ew4r07zkamgyi7i6rx7" xml:space="preserve">[[Category:城市]]

[[de:Kategorie:Hauptstadt]]
[[en:Category:Capitals]]
[[es:Categoría:Capitales]]</text>
      <sha1>ixpwah0el372ew4r07zkamgyi7i6rx7</sha1>
    </revision>
  </page>
  <page>
    <title>Category:英格兰城市</title>
    <ns>14</ns>
    <id>103</id>
    <revision>
      <id>1103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="127" sha1="rgv408lop8r6nd9o1ldm52l45et25l8" xml:space="preserve">[[Category:城市]]

[[de:Kategorie:Ort in England]]
[[en:Category:Cities in England]]
[[es:Categoría:Ciudades de Inglaterra]]</text>
      <sha1>rgv408lop8r6nd9o1ldm52l45et25l8</sha1>
    </revision>
  </page>
  <page>
    <title>Category:中国城市</title>
    <ns>14</ns>
    <id>104</id>
    <revision>
      <id>1104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="118" sha1="h49qnscub3qw7k3vimi1pmdps3z1kcy" xml:space="preserve">[[Category:城市]]

[[de:Kategorie:Ort in China]]
[[en:Category:Cities in China]]
[[es:Categoría:Ciudades de China]]</text>
      <sha1>h49qnscub3qw7k3vimi1pmdps3z1kcy</sha1>
    </revision>
  </page>
  <page>
    <title>Category:美国地理</title>
    <ns>14</ns>
    <id>105</id>
    <revision>
      <id>1105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="160" sha1="23snwsdcj47dd3f88s7p234f009hlmi" xml:space="preserve">[[Category:地理]]

[[de:Kategorie:Geographie (Vereinigte Staaten)]]
[[en:Category:Places in the United States]]
[[es:Categoría:Geografía de Estados Unidos]]</text>
      <sha1>23snwsdcj47dd3f88s7p234f009hlmi</sha1>
    </revision>
  </page>
  <page>
    <title>Category:国家</title>
    <ns>14</ns>
    <id>106</id>
    <revision>
      <id>1106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="95" sha1="qab2tfp11kdyqnh0cbuo4cvv0e6l3f3" xml:space="preserve">[[Category:地理]]

[[de:Kategorie:Staat]]
[[en:Category:Countries]]
[[es:Categoría:Países]]</text>
      <sha1>qab2tfp11kdyqnh0cbuo4cvv0e6l3f3</sha1>
    </revision>
  </page>
  <page>
    <title>Category:欧洲国家</title>
    <ns>14</ns>
    <id>107</id>
    <revision>
      <id>1107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="125" sha1="b6p1f3khkklndbyl0aox1a0znyfpzdj" xml:space="preserve">[[Category:国家]]

[[de:Kategorie:Staat in Europa]]
[[en:Category:Countries in Europe]]
[[es:Categoría:Países de Europa]]</text>
      <sha1>b6p1f3khkklndbyl0aox1a0znyfpzdj</sha1>
    </revision>
  </page>
  <page>
    <title>Category:河流</title>
    <ns>14</ns>
    <id>108</id>
    <revision>
      <id>1108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="90" sha1="95mkdqco6pzuh67xaps0hniag7d93kb" xml:space="preserve">[[Category:地理]]

[[de:Kategorie:Fluss]]
[[en:Category:Rivers]]
[[es:Categoría:Ríos]]</text>
      <sha1>95mkdqco6pzuh67xaps0hniag7d93kb</sha1>
    </revision>
  </page>
  <page>
    <title>Category:建筑物</title>
    <ns>14</ns>
    <id>109</id>
    <revision>
      <id>1109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="107" sha1="3z2snq0dyqg8haqxphn7b6pwtcwlqpw" xml:space="preserve">[[de:Kategorie:Bauwerk]]
[[en:Category:Buildings and structures]]
[[es:Categoría:Edificios y estructuras]]</text>
      <sha1>3z2snq0dyqg8haqxphn7b6pwtcwlqpw</sha1>
    </revision>
  </page>
  <page>
    <title>Category:大学</title>
    <ns>14</ns>
    <id>110</id>
    <revision>
      <id>1110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="111" sha1="in2pofg3hgr3ox1f8i03doyhladw4xu" xml:space="preserve">[[Category:科学]]

[[de:Kategorie:Universität]]
[[en:Category:Universities]]
[[es:Categoría:Universidades]]</text>
      <sha1>in2pofg3hgr3ox1f8i03doyhladw4xu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:人物</title>
    <ns>14</ns>
    <id>111</id>
    <revision>
      <id>1111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="73" sha1="t1vopeggt3ez25fhe9ew2q920lsmfks" xml:space="preserve">[[de:Kategorie:Person]]
[[en:Category:People]]
[[es:Categoría:Personas]]</text>
      <sha1>t1vopeggt3ez25fhe9ew2q920lsmfks</sha1>
    </revision>
  </page>
  <page>
    <title>Category:科学</title>
    <ns>14</ns>
    <id>112</id>
    <revision>
      <id>1112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="79" sha1="8k6uh5rhvf3fz40hgqk5lo0ptme3s8z" xml:space="preserve">[[de:Kategorie:Wissenschaft]]
[[en:Category:Science]]
[[es:Categoría:Ciencia]]</text>
      <sha1>8k6uh5rhvf3fz40hgqk5lo0ptme3s8z</sha1>
    </revision>
  </page>
  <page>
    <title>Category:天文学</title>
    <ns>14</ns>
    <id>113</id>
    <revision>
      <id>1113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="104" sha1="nx0kkfh92xd2p1c9mj2kyjvc87fsrsv" xml:space="preserve">[[Category:科学]]

[[de:Kategorie:Astronomie]]
[[en:Category:Astronomy]]
[[es:Categoría:Astronomía]]</text>
      <sha1>nx0kkfh92xd2p1c9mj2kyjvc87fsrsv</sha1>
    </revision>
  </page>
  <page>
    <title>Category:化学</title>
    <ns>14</ns>
    <id>114</id>
    <revision>
      <id>1114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="97" sha1="n5eg2agc80d8wqjyc23xi7cjuh9jw4u" xml:space="preserve">[[Category:科学]]

[[de:Kategorie:Chemie]]
[[en:Category:Chemistry]]
[[es:Categoría:Química]]</text>
      <sha1>n5eg2agc80d8wqjyc23xi7cjuh9jw4u</sha1>
    </revision>
  </page>
  <page>
    <title>Category:神话</title>
    <ns>14</ns>
    <id>115</id>
    <revision>
      <id>1115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="82" sha1="6dacqlxaah5oo0j2blyr2x3yudc94no" xml:space="preserve">[[de:Kategorie:Mythologie]]
[[en:Category:Mythology]]
[[es:Categoría:Mitología]]</text>
      <sha1>6dacqlxaah5oo0j2blyr2x3yudc94no</sha1>
    </revision>
  </page>
  <page>
    <title>Category:猫科</title>
    <ns>14</ns>
    <id>116</id>
    <revision>
      <id>1116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="73" sha1="rb2ygxffu8cb68n8fkd7fqilf24o12y" xml:space="preserve">[[de:Kategorie:Katzen]]
[[en:Category:Felids]]
[[es:Categoría:Félidos]]</text>
      <sha1>rb2ygxffu8cb68n8fkd7fqilf24o12y</sha1>
    </revision>
  </page>
  <page>
    <title>Category:汽车</title>
    <ns>14</ns>
    <id>117</id>
    <revision>
      <id>1117</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1117</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="78" sha1="9u7ufbvtxqzwp7e7am7x15iyz98gu2h" xml:space="preserve">[[de:Kategorie:Automobil]]
[[en:Category:Cars]]
[[es:Categoría:Automóviles]]</text>
      <sha1>9u7ufbvtxqzwp7e7am7x15iyz98gu2h</sha1>
    </revision>
  </page>
  <page>
    <title>Category:饮食</title>
    <ns>14</ns>
    <id>118</id>
    <revision>
      <id>1118</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1118</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="96" sha1="ei2fo2ntrh6ib9qw48g07dbx9vhh5h5" xml:space="preserve">[[de:Kategorie:Essen und Trinken]]
[[en:Category:Food and drink]]
[[es:Categoría:Gastronomía]]</text>
      <sha1>ei2fo2ntrh6ib9qw48g07dbx9vhh5h5</sha1>
    </revision>
  </page>
</mediawiki>
