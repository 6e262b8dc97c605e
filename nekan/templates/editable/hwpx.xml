{# The XML of an HWPX file, for render/editable/hwpx.py. Lengths arrive in millimetres.
   A line break after a tag is dropped when this is loaded. Misspelt names are the format's own. #}
{% set HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes" ?>'|safe %}
{% set HANCOM = "http://www.hancom.co.kr/hwpml" %}
{% set SCRIPTS = ["hangul", "latin", "hanja", "japanese", "other", "symbol", "user"] %}
{% set UNITS = 7200 / 25.4 %}
{# The first two borders. Borders alone are numbered from 1. #}
{% set NO_BORDER, FULL_BORDER = 1, 2 %}

{% macro units(length) %}{{ (length * UNITS)|round|int }}{% endmacro %}

{# All that 한글 itself declares, used or not. #}
{% macro namespaces() %}
{% for prefix, name in {"ha": "app", "hp": "paragraph", "hs": "section", "hc": "core", "hh": "head", "hhs": "history", "hm": "master-page"}.items() %} xmlns:{{ prefix }}="{{ HANCOM }}/2011/{{ name }}"{% endfor %}
{% for prefix, name in {"hp10": "paragraph", "ooxmlchart": "ooxmlchart", "hwpunitchar": "HwpUnitChar"}.items() %} xmlns:{{ prefix }}="{{ HANCOM }}/2016/{{ name }}"{% endfor %} xmlns:hpf="http://www.hancom.co.kr/schema/2011/hpf"
 xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:opf="http://www.idpf.org/2007/opf/" xmlns:epub="http://www.idpf.org/2007/ops"
 xmlns:config="urn:oasis:names:tc:opendocument:xmlns:config:1.0"{% endmacro %}

{# The package #}

{% macro version() %}
{{ HEAD }}<hv:HCFVersion xmlns:hv="{{ HANCOM }}/2011/version" tagetApplication="WORDPROCESSOR" major="5" minor="1"
 micro="1" buildNumber="0" os="1" xmlVersion="1.5" application="nekan" appVersion="1"/>
{% endmacro %}

{% macro settings() %}
{{ HEAD }}<ha:HWPApplicationSetting{{ namespaces() }}><ha:CaretPosition listIDRef="0" paraIDRef="0" pos="0"/></ha:HWPApplicationSetting>
{% endmacro %}

{% macro container() %}
{{ HEAD }}<ocf:container xmlns:ocf="urn:oasis:names:tc:opendocument:xmlns:container" xmlns:hpf="http://www.hancom.co.kr/schema/2011/hpf">
  <ocf:rootfiles>
    <ocf:rootfile full-path="Contents/content.hpf" media-type="application/hwpml-package+xml"/>
    <ocf:rootfile full-path="Preview/PrvText.txt" media-type="text/plain"/>
  </ocf:rootfiles>
</ocf:container>
{% endmacro %}

{% macro manifest() %}{{ HEAD }}<odf:manifest xmlns:odf="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"/>{% endmacro %}

{% macro contents(title, description, sections, media) %}
{{ HEAD }}<opf:package{{ namespaces() }} version="" unique-identifier="" id="">
  <opf:metadata>
    <opf:title>{{ title }}</opf:title><opf:language>ko</opf:language>
    <opf:meta name="description" content="text">{{ description }}</opf:meta>
  </opf:metadata>
  <opf:manifest>
    <opf:item id="header" href="Contents/header.xml" media-type="application/xml"/>
    {% for one in media %}<opf:item id="{{ one.id }}" href="BinData/{{ one.file }}" media-type="image/{{ one.type }}" isEmbeded="1"/>{% endfor %}
    {% for id in sections %}<opf:item id="{{ id }}" href="Contents/{{ id }}.xml" media-type="application/xml"/>{% endfor %}
    <opf:item id="settings" href="settings.xml" media-type="application/xml"/>
  </opf:manifest>
  <opf:spine>{% for id in ["header"] + sections|list %}<opf:itemref idref="{{ id }}" linear="yes"/>{% endfor %}</opf:spine>
</opf:package>
{% endmacro %}

{# The header: shapes and styles #}

{% macro for_scripts(name, value) %}<hh:{{ name }}{% for script in SCRIPTS %} {{ script }}="{{ value }}"{% endfor %}/>{% endmacro %}

{# 한글 writes such lengths twice: in its own unit, and doubled for its older versions. #}
{% macro both_units() %}
<hp:switch>
  <hp:case hp:required-namespace="{{ HANCOM }}/2016/HwpUnitChar">{{ caller(1) }}</hp:case>
  <hp:default>{{ caller(2) }}</hp:default>
</hp:switch>
{% endmacro %}

{% macro border(look, id, edges, shade) %}
{% set lines = {
  "none": {},
  "all": {"left": 0.12, "right": 0.12, "top": 0.12, "bottom": 0.12},
  "under": {"bottom": 0.12},
  "band": {"top": 0.7, "bottom": 0.25},
}[edges] %}
<hh:borderFill id="{{ id }}" threeD="0" shadow="0" centerLine="NONE" breakCellSeparateLine="0">
  <hh:slash type="NONE" Crooked="0" isCounter="0"/><hh:backSlash type="NONE" Crooked="0" isCounter="0"/>
  {% for side in ["left", "right", "top", "bottom"] %}
  <hh:{{ side }}Border type="{{ "SOLID" if side in lines else "NONE" }}" width="{{ lines.get(side, 0.1) }} mm"
   color="#{{ look.accent if edges == "band" else look.rule }}"/>
  {% endfor %}
  <hh:diagonal type="SOLID" width="0.1 mm" color="#000000"/>
  {% if shade %}<hc:fillBrush><hc:winBrush faceColor="#{{ shade }}" hatchColor="#999999" alpha="0"/></hc:fillBrush>{% endif %}
</hh:borderFill>
{% endmacro %}

{% macro text_shape(look, id, style, marking) %}
{% set colour = marking.colour or style.colour %}
<hh:charPr id="{{ id }}" height="{{ (look.size * (marking.scale or style.scale) * 100)|round|int }}" textColor="#{{ colour }}"
 shadeColor="{{ "#" ~ marking.shade if marking.shade else "none" }}" useFontSpace="0" useKerning="0" symMark="NONE"
 borderFillIDRef="{{ FULL_BORDER if marking.boxed else NO_BORDER }}">
  {% for name, value in {"fontRef": marking.monospace|int, "ratio": 100, "spacing": 0, "relSz": 100, "offset": 0}.items() %}{{ for_scripts(name, value) }}{% endfor %}
  {% if style.bold or marking.bold %}<hh:bold/>{% endif %}
  <hh:underline type="{{ "BOTTOM" if marking.underline else "NONE" }}" shape="SOLID" color="#{{ colour }}"/>
  <hh:strikeout shape="{{ "SOLID" if marking.struck else "NONE" }}" color="#{{ colour }}"/>
  <hh:outline type="NONE"/><hh:shadow type="NONE" color="#C0C0C0" offsetX="10" offsetY="10"/>
</hh:charPr>
{% endmacro %}

{% macro tab_stops(id, style) %}
<hh:tabPr id="{{ id }}" autoTabLeft="0" autoTabRight="0">
  {% for stop in style.tabs + (style.right_tab,) if stop %}
    {% set type = "RIGHT" if stop == style.right_tab else "LEFT" %}
    {% call(times) both_units() %}
      <hh:tabItem pos="{{ units(stop * times) }}" type="{{ type }}" leader="NONE"{% if times == 1 %} unit="HWPUNIT"{% endif %}/>
    {% endcall %}
  {% endfor %}
</hh:tabPr>
{% endmacro %}

{# Despite its name, BREAK_WORD is the setting that keeps a Korean word whole. #}
{% macro para_shape(id, tabs, style, kept) %}
<hh:paraPr id="{{ id }}" tabPrIDRef="{{ tabs }}" condense="0" fontLineHeight="0" snapToGrid="0" suppressLineNumbers="0" checked="0">
  <hh:align horizontal="{{ style.align|upper }}" vertical="BASELINE"/>
  <hh:heading type="NONE" idRef="0" level="0"/>
  <hh:breakSetting breakLatinWord="KEEP_WORD" breakNonLatinWord="BREAK_WORD" widowOrphan="1" keepWithNext="{{ kept|int }}"
   keepLines="{{ kept|int }}" pageBreakBefore="0" lineWrap="BREAK"/>
  <hh:autoSpacing eAsianEng="0" eAsianNum="0"/>
  {% call(times) both_units() %}
    <hh:margin>
      {% for name, length in {"intent": -style.hang, "left": style.left, "right": 0, "prev": style.before, "next": style.after}.items() %}
      <hc:{{ name }} value="{{ units(length * times) }}" unit="HWPUNIT"/>
      {% endfor %}
    </hh:margin>
    <hh:lineSpacing type="PERCENT" value="{{ (style.leading * 100)|round|int }}" unit="HWPUNIT"/>
  {% endcall %}
  <hh:border borderFillIDRef="{{ NO_BORDER }}" offsetLeft="0" offsetRight="0" offsetTop="0" offsetBottom="0" connect="0" ignoreMargin="0"/>
</hh:paraPr>
{% endmacro %}

{% macro named_style(id, type, name, english, shape) %}
<hh:style id="{{ id }}" type="{{ type }}" name="{{ name }}" engName="{{ english }}" paraPrIDRef="{{ shape }}" charPrIDRef="{{ id }}"
 nextStyleIDRef="{{ shape }}" langID="1042" lockForm="0"/>
{% endmacro %}

{% macro header(look, sections, borders, texts, paras, styles, markings) %}
{{ HEAD }}<hh:head{{ namespaces() }} version="1.5" secCnt="{{ sections }}">
  <hh:beginNum page="1" footnote="1" endnote="1" pic="1" tbl="1" equation="1"/>
  <hh:refList>
    <hh:fontfaces itemCnt="{{ SCRIPTS|length }}">
      {% for script in SCRIPTS %}
      <hh:fontface lang="{{ script|upper }}" fontCnt="2">
        <hh:font id="0" face="{{ "함초롬바탕" if look.serif else "함초롬돋움" }}" type="TTF" isEmbedded="0"/>
        <hh:font id="1" face="돋움체" type="TTF" isEmbedded="0"/>
      </hh:fontface>
      {% endfor %}
    </hh:fontfaces>
    <hh:borderFills itemCnt="{{ borders|length }}">
      {% for edges, shade in borders %}{{ border(look, loop.index, edges, shade) }}{% endfor %}
    </hh:borderFills>
    <hh:charProperties itemCnt="{{ texts|length }}">
      {% for style, marking in texts %}{{ text_shape(look, loop.index0, style, marking) }}{% endfor %}
    </hh:charProperties>
    <hh:tabProperties itemCnt="{{ styles|length }}">
      {% for style in styles.values() %}{{ tab_stops(loop.index0, style) }}{% endfor %}
    </hh:tabProperties>
    <hh:paraProperties itemCnt="{{ paras|length }}">
      {% for tabs, style, kept in paras %}{{ para_shape(loop.index0, tabs, style, kept) }}{% endfor %}
    </hh:paraProperties>
    <hh:styles itemCnt="{{ styles|length + markings|length }}">
      {% for id, style in styles.items() %}{{ named_style(loop.index0, "PARA", style.name, "Normal" if loop.first else id, loop.index0) }}{% endfor %}
      {% for id, marking in markings.items() %}{{ named_style(styles|length + loop.index0, "CHAR", marking.name, "mark-" ~ id, 0) }}{% endfor %}
    </hh:styles>
  </hh:refList>
  <hh:compatibleDocument targetProgram="HWP201X"><hh:layoutCompatibility/></hh:compatibleDocument>
  <hh:docOption><hh:linkinfo path="" pageInherit="0" footnoteInherit="0"/></hh:docOption>
  <hh:trackchageConfig flags="56"/>
</hh:head>
{% endmacro %}

{# Sections #}

{% macro section(content) %}{{ HEAD }}<hs:sec{{ namespaces() }}>{{ content }}</hs:sec>{% endmacro %}

{% macro paragraphs(align, content, width=0, height=0) %}
<hp:subList id="" textDirection="HORIZONTAL" lineWrap="BREAK" vertAlign="{{ align }}" linkListIDRef="0" linkListNextIDRef="0"
 textWidth="{{ units(width) }}" textHeight="{{ units(height) }}" hasTextRef="0" hasNumRef="0">{{ content }}</hp:subList>
{% endmacro %}

{% macro columns(look, count) %}
<hp:ctrl><hp:colPr id="" type="NEWSPAPER" layout="LEFT" colCount="{{ count }}" sameSz="1" sameGap="{{ units(look.gap) if count > 1 else 0 }}">
  {% if count > 1 %}<hp:colLine type="SOLID" width="0.12 mm" color="#000000"/>{% endif %}
</hp:colPr></hp:ctrl>
{% endmacro %}

{# WIDELY is upright paper. #}
{% macro page(look) %}
<hp:secPr id="" textDirection="HORIZONTAL" spaceColumns="1134" tabStop="8000" tabStopVal="4000" tabStopUnit="HWPUNIT"
 outlineShapeIDRef="0" memoShapeIDRef="0" textVerticalWidthHead="0" masterPageCnt="0">
  <hp:grid lineGrid="0" charGrid="0" wonggojiFormat="0"/>
  <hp:startNum pageStartsOn="BOTH" page="1" pic="0" tbl="0" equation="0"/>
  <hp:visibility hideFirstHeader="0" hideFirstFooter="0" hideFirstMasterPage="0" border="SHOW_ALL" fill="SHOW_ALL"
   hideFirstPageNum="0" hideFirstEmptyLine="0" showLineNumber="0"/>
  <hp:lineNumberShape restartType="0" countBy="0" distance="0" startNumber="0"/>
  <hp:pagePr landscape="WIDELY" width="{{ units(look.paper[0]) }}" height="{{ units(look.paper[1]) }}" gutterType="LEFT_ONLY">
    <hp:margin header="{{ units(look.top / 2) }}" footer="{{ units(look.bottom / 2) }}" gutter="0" left="{{ units(look.side) }}" right="{{ units(look.side) }}"
     top="{{ units(look.top / 2) }}" bottom="{{ units(look.bottom / 2) }}"/>
  </hp:pagePr>
  {% for note, place in {"footNotePr": "EACH_COLUMN", "endNotePr": "END_OF_DOCUMENT"}.items() %}
  <hp:{{ note }}>
    <hp:autoNumFormat type="DIGIT" userChar="" prefixChar="" suffixChar=")" supscript="0"/>
    <hp:noteLine length="-1" type="SOLID" width="0.12 mm" color="#000000"/>
    <hp:noteSpacing betweenNotes="283" belowLine="567" aboveLine="850"/>
    <hp:numbering type="CONTINUOUS" newNum="1"/><hp:placement place="{{ place }}" beneathText="0"/>
  </hp:{{ note }}>
  {% endfor %}
  {% for type in ["BOTH", "EVEN", "ODD"] %}
  <hp:pageBorderFill type="{{ type }}" borderFillIDRef="{{ NO_BORDER }}" textBorder="PAPER" headerInside="0" footerInside="0" fillArea="PAPER">
    <hp:offset left="1417" right="1417" top="1417" bottom="1417"/>
  </hp:pageBorderFill>
  {% endfor %}
</hp:secPr>
{{ columns(look, 1) }}
<hp:ctrl><hp:newNum num="1" numType="PAGE"/></hp:ctrl>
{% endmacro %}

{# The running head and the footer each have the inner half of their margin. #}
{% macro in_margin(look, place, id, content) %}
{% set align, margin = ("TOP", look.top) if place == "header" else ("BOTTOM", look.bottom) %}
<hp:ctrl><hp:{{ place }} id="{{ id }}" applyPageType="BOTH">{{ paragraphs(align, content, look.full_width, margin / 2) }}</hp:{{ place }}></hp:ctrl>
{% endmacro %}

{# Paragraphs #}

{% macro paragraph(style, shape, starts_column, runs) %}
<hp:p id="0" paraPrIDRef="{{ shape }}" styleIDRef="{{ style }}" pageBreak="0" columnBreak="{{ starts_column|int }}" merged="0">{{ runs }}</hp:p>
{% endmacro %}

{% macro run(shape, content) %}<hp:run charPrIDRef="{{ shape }}">{{ content }}</hp:run>{% endmacro %}

{% macro text(style, pieces) %}
<hp:t{% if style %} charStyleIDRef="{{ style }}"{% endif %}>
  {% for piece in pieces %}
    {% if piece == "\t" %}<hp:tab width="0" leader="0" type="1"/>{% elif piece == "\n" %}<hp:lineBreak/>{% else %}{{ piece }}{% endif %}
  {% endfor %}
</hp:t>
{% endmacro %}

{% macro page_number() %}
<hp:ctrl><hp:autoNum num="1" numType="PAGE">
  <hp:autoNumFormat type="DIGIT" userChar="" prefixChar="" suffixChar="" supscript="0"/>
</hp:autoNum></hp:ctrl>
{% endmacro %}

{# Objects. Each stands in the line like a character, but for a table that may go on to another page. #}

{% macro object(id, type) %} id="{{ id }}" zOrder="{{ id }}" numberingType="{{ type }}" textWrap="TOP_AND_BOTTOM" textFlow="BOTH_SIDES" lock="0" dropcapstyle="None"{% endmacro %}

{% macro placed(width, height, in_line=true, beside=0) %}
<hp:sz width="{{ width }}" widthRelTo="ABSOLUTE" height="{{ height }}" heightRelTo="ABSOLUTE" protect="0"/>
<hp:pos treatAsChar="{{ in_line|int }}" affectLSpacing="0" flowWithText="1" allowOverlap="0" holdAnchorAndSO="0" vertRelTo="PARA"
 horzRelTo="PARA" vertAlign="TOP" horzAlign="{{ "LEFT" if in_line else "CENTER" }}" vertOffset="0" horzOffset="0"/>
<hp:outMargin left="{{ beside }}" right="{{ beside }}" top="0" bottom="0"/>
{% endmacro %}

{% macro equation(size, script, box, id) %}
<hp:equation{{ object(id, "EQUATION") }} version="Equation Version 60" baseLine="{{ box.base_line }}" textColor="#000000"
 baseUnit="{{ size }}" lineMode="CHAR" font="HYhwpEQ">
  {{ placed(box.width, box.height, beside=56) }}<hp:script>{{ script }}</hp:script>
</hp:equation>
{% endmacro %}

{# A picture's own size counts 75 units to a pixel. #}
{% macro picture(id, figure, media, pixels) %}
{% set width, height = units(figure.width), units(figure.height) %}
<hp:pic{{ object(id, "PICTURE") }} href="" groupLevel="0" instid="{{ id }}" reverse="0">
  <hp:offset x="0" y="0"/><hp:orgSz width="{{ width }}" height="{{ height }}"/><hp:curSz width="{{ width }}" height="{{ height }}"/>
  <hp:flip horizontal="0" vertical="0"/>
  <hp:rotationInfo angle="0" centerX="{{ units(figure.width / 2) }}" centerY="{{ units(figure.height / 2) }}" rotateimage="1"/>
  <hp:renderingInfo>
    {% for name in ["trans", "sca", "rot"] %}<hc:{{ name }}Matrix e1="1" e2="0" e3="0" e4="0" e5="1" e6="0"/>{% endfor %}
  </hp:renderingInfo>
  <hp:imgRect>
    <hc:pt0 x="0" y="0"/><hc:pt1 x="{{ width }}" y="0"/><hc:pt2 x="{{ width }}" y="{{ height }}"/><hc:pt3 x="0" y="{{ height }}"/>
  </hp:imgRect>
  <hp:imgClip left="0" right="{{ pixels[0] * 75 }}" top="0" bottom="{{ pixels[1] * 75 }}"/>
  <hp:inMargin left="0" right="0" top="0" bottom="0"/>
  <hp:imgDim dimwidth="{{ pixels[0] * 75 }}" dimheight="{{ pixels[1] * 75 }}"/>
  <hc:img binaryItemIDRef="{{ media.id }}" bright="0" contrast="0" effect="REAL_PIC" alpha="0"/>
  <hp:effects/>{{ placed(width, height) }}<hp:shapeComment>{{ figure.alt }}</hp:shapeComment>
</hp:pic>
{% endmacro %}

{% macro margins(name, padding, margin) %}
{% set beside, above = units(padding), units(margin) %}
<hp:{{ name }} left="{{ beside }}" right="{{ beside }}" top="{{ above }}" bottom="{{ above }}"/>
{% endmacro %}

{% macro table(id, table, height, rows) %}
<hp:tbl{{ object(id, "TABLE") }} pageBreak="CELL" repeatHeader="1" rowCnt="{{ rows|length }}" colCnt="{{ table.widths|length }}"
 cellSpacing="0" borderFillIDRef="{{ NO_BORDER }}" noAdjust="0">
  {{ placed(units(table.widths|sum), units(height), not table.may_break) }}{{ margins("inMargin", table.padding, table.margin) }}
  {% for cells in rows %}<hp:tr>{{ cells|join }}</hp:tr>{% endfor %}
</hp:tbl>
{% endmacro %}

{% macro cell(row, column, rows, columns, is_head, width, height, padding, margin, border, content) %}
<hp:tc name="" header="{{ is_head|int }}" hasMargin="0" protect="0" editable="0" dirty="0" borderFillIDRef="{{ border + 1 }}">
  {{ paragraphs("CENTER", content) }}
  <hp:cellAddr colAddr="{{ column }}" rowAddr="{{ row }}"/><hp:cellSpan colSpan="{{ columns }}" rowSpan="{{ rows }}"/>
  <hp:cellSz width="{{ units(width) }}" height="{{ units(height) }}"/>{{ margins("cellMargin", padding, margin) }}
</hp:tc>
{% endmacro %}
