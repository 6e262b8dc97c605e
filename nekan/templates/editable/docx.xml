{# The XML of a DOCX file, for render/editable/docx.py. Lengths arrive in millimetres.
   A line break after a tag is dropped when this is loaded. #}
{% set HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>'|safe %}
{% set OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006" %}
{% set PACKAGE = "http://schemas.openxmlformats.org/package/2006" %}
{% set DRAWING = "http://schemas.openxmlformats.org/drawingml/2006" %}
{% set WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml" %}
{% set TWIPS = 1440 / 25.4 %}

{% macro twips(length) %}{{ (length * TWIPS)|round|int }}{% endmacro %}
{% macro emus(length) %}{{ (length * 36000)|round|int }}{% endmacro %}

{% macro root_of(name) %}
{{ HEAD }}<w:{{ name }} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
 xmlns:r="{{ OFFICE }}/relationships" xmlns:m="{{ OFFICE }}/math" xmlns:a="{{ DRAWING }}/main"
 xmlns:wp="{{ DRAWING }}/wordprocessingDrawing" xmlns:pic="{{ DRAWING }}/picture">{{ caller() }}</w:{{ name }}>
{% endmacro %}

{# The package #}

{% macro content_types(margins) %}
{{ HEAD }}<Types xmlns="{{ PACKAGE }}/content-types">
  <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
  <Default Extension="xml" ContentType="application/xml"/>
  <Default Extension="png" ContentType="image/png"/>
  <Default Extension="jpeg" ContentType="image/jpeg"/>
  <Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
  <Override PartName="/word/document.xml" ContentType="{{ WORD_TYPE }}.document.main+xml"/>
  <Override PartName="/word/styles.xml" ContentType="{{ WORD_TYPE }}.styles+xml"/>
  <Override PartName="/word/settings.xml" ContentType="{{ WORD_TYPE }}.settings+xml"/>
  {% for place, id in margins %}<Override PartName="/word/{{ id }}.xml" ContentType="{{ WORD_TYPE }}.{{ place }}+xml"/>{% endfor %}
</Types>
{% endmacro %}

{% macro package_relationships() %}
{{ HEAD }}<Relationships xmlns="{{ PACKAGE }}/relationships">
  <Relationship Id="document" Type="{{ OFFICE }}/relationships/officeDocument" Target="word/document.xml"/>
  <Relationship Id="core" Type="{{ PACKAGE }}/relationships/metadata/core-properties" Target="docProps/core.xml"/>
</Relationships>
{% endmacro %}

{% macro relationships(margins, media) %}
{{ HEAD }}<Relationships xmlns="{{ PACKAGE }}/relationships">
  {% for id in ["styles", "settings"] %}<Relationship Id="{{ id }}" Type="{{ OFFICE }}/relationships/{{ id }}" Target="{{ id }}.xml"/>{% endfor %}
  {% for place, id in margins %}<Relationship Id="{{ id }}" Type="{{ OFFICE }}/relationships/{{ place }}" Target="{{ id }}.xml"/>{% endfor %}
  {% for one in media %}<Relationship Id="{{ one.id }}" Type="{{ OFFICE }}/relationships/image" Target="media/{{ one.file }}"/>{% endfor %}
</Relationships>
{% endmacro %}

{% macro properties(title, description) %}
{{ HEAD }}<cp:coreProperties xmlns:cp="{{ PACKAGE }}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <dc:title>{{ title }}</dc:title><dc:description>{{ description }}</dc:description><dc:language>ko-KR</dc:language>
</cp:coreProperties>
{% endmacro %}

{# Without the compatibility mode, Word opens the file as one of Word 2007. #}
{% macro settings() %}
{% call root_of("settings") %}
  <w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>
{% endcall %}
{% endmacro %}

{% macro document(body) %}{% call root_of("document") %}<w:body>{{ body }}</w:body>{% endcall %}{% endmacro %}
{% macro in_margin(place, content) %}{% call root_of({"header": "hdr", "footer": "ftr"}[place]) %}{{ content }}{% endcall %}{% endmacro %}

{# Styles #}

{% macro size(points) %}<w:sz w:val="{{ (points * 2)|round|int }}"/>{% endmacro %}

{% macro line(side, colour, eighths=4) %}
<w:{{ side }} w:val="single" w:sz="{{ eighths }}" w:space="0" w:color="{{ colour }}"/>
{% endmacro %}

{% macro marked(look, marking) %}
{% if marking.monospace %}<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>{% endif %}
{% if marking.bold %}<w:b/>{% endif %}
{% if marking.struck %}<w:strike/>{% endif %}
{% if marking.colour %}<w:color w:val="{{ marking.colour }}"/>{% endif %}
{% if marking.scale %}{{ size(look.size * marking.scale) }}{% endif %}
{% if marking.underline %}<w:u w:val="single"/>{% endif %}
{% if marking.boxed %}{{ line("bdr", look.rule) }}{% endif %}
{% if marking.shade %}<w:shd w:val="clear" w:color="auto" w:fill="{{ marking.shade }}"/>{% endif %}
{% endmacro %}

{% macro styles(look, paragraphs, characters) %}
{% set font = "바탕" if look.serif else "맑은 고딕" %}
{% call root_of("styles") %}
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:ascii="{{ font }}" w:hAnsi="{{ font }}" w:eastAsia="{{ font }}" w:cs="{{ font }}"/>
      {{ size(look.size) }}<w:lang w:val="en-US" w:eastAsia="ko-KR"/>
    </w:rPr></w:rPrDefault>
    <w:pPrDefault><w:pPr><w:widowControl/><w:autoSpaceDE w:val="0"/><w:autoSpaceDN w:val="0"/></w:pPr></w:pPrDefault>
  </w:docDefaults>
  {% for id, style in paragraphs.items() %}
  <w:style w:type="paragraph" w:{{ "default" if loop.first else "customStyle" }}="1" w:styleId="{{ id }}">
    <w:name w:val="{{ "Normal" if loop.first else style.name }}"/>
    {% if not loop.first %}<w:basedOn w:val="text"/>{% endif %}<w:qFormat/>
    <w:pPr>
      {% if style.tabs or style.right_tab %}<w:tabs>
        {% for stop in style.tabs %}<w:tab w:val="left" w:pos="{{ twips(stop) }}"/>{% endfor %}
        {% if style.right_tab %}<w:tab w:val="right" w:pos="{{ twips(style.right_tab) }}"/>{% endif %}
      </w:tabs>{% endif %}
      <w:spacing w:before="{{ twips(style.before) }}" w:after="{{ twips(style.after) }}"
       w:line="{{ twips(look.em * style.scale * style.leading) }}" w:lineRule="atLeast"/>
      <w:ind w:left="{{ twips(style.left + style.hang) }}" w:hanging="{{ twips(style.hang) }}"/>
      <w:jc w:val="{{ style.align }}"/>
      {% if style.is_heading %}<w:outlineLvl w:val="0"/>{% endif %}
    </w:pPr>
    <w:rPr>{% if style.bold %}<w:b/>{% endif %}<w:color w:val="{{ style.colour }}"/>{{ size(look.size * style.scale) }}</w:rPr>
  </w:style>
  {% endfor %}
  {% for id, marking in characters.items() %}
  <w:style w:type="character" w:customStyle="1" w:styleId="mark-{{ id }}">
    <w:name w:val="{{ marking.name }}"/><w:qFormat/><w:rPr>{{ marked(look, marking) }}</w:rPr>
  </w:style>
  {% endfor %}
  <w:style w:type="character" w:customStyle="1" w:styleId="fraction">
    <w:name w:val="분수"/><w:rPr>{{ size(look.size * 1.2) }}</w:rPr>
  </w:style>
  {% for id, name, lines in [
    ("none", "선 없는 표", []),
    ("all", "격자 표", [("top", 4), ("left", 4), ("bottom", 4), ("right", 4), ("insideH", 4), ("insideV", 4)]),
    ("under", "답 쓰는 줄", [("bottom", 4), ("insideH", 4)]),
    ("band", "머리띠", [("top", 16), ("bottom", 6)]),
  ] %}
  <w:style w:type="table" w:customStyle="1" w:styleId="table-{{ id }}">
    <w:name w:val="{{ name }}"/>
    <w:tblPr><w:tblBorders>
      {% for side, eighths in lines %}{{ line(side, look.accent if id == "band" else look.rule, eighths) }}{% endfor %}
    </w:tblBorders></w:tblPr>
  </w:style>
  {% endfor %}
{% endcall %}
{% endmacro %}

{# Sections #}

{% macro section(look, margins, columns, starts_page) %}
<w:sectPr>
  {% for place, id in margins %}<w:{{ place }}Reference w:type="default" r:id="{{ id }}"/>{% endfor %}
  <w:type w:val="{{ "nextPage" if starts_page else "continuous" }}"/>
  <w:pgSz w:w="{{ twips(look.paper[0]) }}" w:h="{{ twips(look.paper[1]) }}"/>
  <w:pgMar w:top="{{ twips(look.top) }}" w:right="{{ twips(look.side) }}" w:bottom="{{ twips(look.bottom) }}"
   w:left="{{ twips(look.side) }}" w:header="{{ twips(look.top / 2) }}" w:footer="{{ twips(look.bottom / 2) }}" w:gutter="0"/>
  {% if starts_page %}<w:pgNumType w:start="1"/>{% endif %}
  <w:cols w:num="{{ columns }}" w:sep="{{ (columns > 1)|int }}" w:space="{{ twips(look.gap) }}"/>
</w:sectPr>
{% endmacro %}

{% macro section_break(section) %}<w:p><w:pPr><w:pStyle w:val="gap"/>{{ section }}</w:pPr></w:p>{% endmacro %}

{# Paragraphs #}

{% macro paragraph(style, kept, runs) %}
<w:p><w:pPr><w:pStyle w:val="{{ style }}"/>{% if kept %}<w:keepNext/><w:keepLines/>{% endif %}</w:pPr>{{ runs }}</w:p>
{% endmacro %}

{% macro run(look, style, direct, pieces) %}
<w:r>
  {% if style %}<w:rPr><w:rStyle w:val="mark-{{ style }}"/>{{ marked(look, direct) }}</w:rPr>{% endif %}
  {% for piece in pieces %}
    {% if piece == "\t" %}<w:tab/>{% elif piece == "\n" %}<w:br/>{% else %}<w:t xml:space="preserve">{{ piece }}</w:t>{% endif %}
  {% endfor %}
</w:r>
{% endmacro %}

{% macro page_number() %}<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>{% endmacro %}

{% macro picture(figure, media, id) %}
<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0">
  <wp:extent cx="{{ emus(figure.width) }}" cy="{{ emus(figure.height) }}"/>
  <wp:docPr id="{{ id }}" name="그림 {{ id }}" descr="{{ figure.alt }}"/>
  <wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>
  <a:graphic><a:graphicData uri="{{ DRAWING }}/picture"><pic:pic>
    <pic:nvPicPr><pic:cNvPr id="0" name="{{ media.file }}"/><pic:cNvPicPr/></pic:nvPicPr>
    <pic:blipFill><a:blip r:embed="{{ media.id }}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
    <pic:spPr>
      <a:xfrm><a:off x="0" y="0"/><a:ext cx="{{ emus(figure.width) }}" cy="{{ emus(figure.height) }}"/></a:xfrm>
      <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
    </pic:spPr>
  </pic:pic></a:graphicData></a:graphic>
</wp:inline></w:drawing></w:r>
{% endmacro %}

{# Tables #}

{% macro table(table, rows) %}
<w:tbl>
  <w:tblPr>
    <w:tblStyle w:val="table-{{ table.edges }}"/><w:tblW w:w="{{ twips(table.widths|sum) }}" w:type="dxa"/>
    <w:jc w:val="{{ "right" if table.to_right else "center" }}"/><w:tblLayout w:type="fixed"/>
    <w:tblCellMar>
      {% for side, room in [("top", table.margin), ("left", table.padding), ("bottom", table.margin), ("right", table.padding)] %}
      <w:{{ side }} w:w="{{ twips(room) }}" w:type="dxa"/>
      {% endfor %}
    </w:tblCellMar>
  </w:tblPr>
  <w:tblGrid>{% for width in table.widths %}<w:gridCol w:w="{{ twips(width) }}"/>{% endfor %}</w:tblGrid>
  {{ rows }}
</w:tbl>
{% endmacro %}

{% macro row(height, is_head, may_split, cells) %}
<w:tr>
  <w:trPr>
    {% if not may_split %}<w:cantSplit/>{% endif %}
    {% if height %}<w:trHeight w:val="{{ twips(height) }}"/>{% endif %}
    {% if is_head %}<w:tblHeader/>{% endif %}
  </w:trPr>
  {{ cells }}
</w:tr>
{% endmacro %}

{% macro cell(width, columns, merge, shade, content) %}
<w:tc>
  <w:tcPr>
    <w:tcW w:w="{{ twips(width) }}" w:type="dxa"/>
    {% if columns > 1 %}<w:gridSpan w:val="{{ columns }}"/>{% endif %}
    {% if merge %}<w:vMerge w:val="{{ merge }}"/>{% endif %}
    {% if shade %}<w:shd w:val="clear" w:color="auto" w:fill="{{ shade }}"/>{% endif %}
    <w:vAlign w:val="center"/>
  </w:tcPr>
  {{ content }}
</w:tc>
{% endmacro %}

{# Equations. `m:nor` keeps a name such as TP upright, and Hangul in the paragraph's font. #}

{% macro equation(terms) %}<m:oMath>{{ terms }}</m:oMath>{% endmacro %}

{% macro math_text(text, in_fraction) %}
<m:r><m:rPr><m:nor/></m:rPr>{% if in_fraction %}<w:rPr><w:rStyle w:val="fraction"/></w:rPr>{% endif %}
<m:t xml:space="preserve">{{ text }}</m:t></m:r>
{% endmacro %}

{# LibreOffice moves a part that starts with such text to the left. Unseen brackets keep it centred. #}
{% macro centred(terms) %}<m:d><m:dPr><m:begChr m:val=""/><m:endChr m:val=""/></m:dPr><m:e>{{ terms }}</m:e></m:d>{% endmacro %}

{% macro fraction(top, bottom) %}<m:f><m:num>{{ centred(top) }}</m:num><m:den>{{ centred(bottom) }}</m:den></m:f>{% endmacro %}

{% macro root(radicand) %}<m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/><m:e>{{ radicand }}</m:e></m:rad>{% endmacro %}

{% macro power(base, exponent) %}<m:sSup><m:e>{{ base }}</m:e><m:sup>{{ exponent }}</m:sup></m:sSup>{% endmacro %}

{% macro subscript(base, index) %}<m:sSub><m:e>{{ base }}</m:e><m:sub>{{ index }}</m:sub></m:sSub>{% endmacro %}

{% macro sum(sign, low, high, body) %}
<m:nary>
  <m:naryPr>
    <m:chr m:val="{{ sign }}"/><m:limLoc m:val="undOvr"/>
    {% if not low %}<m:subHide m:val="1"/>{% endif %}{% if not high %}<m:supHide m:val="1"/>{% endif %}
  </m:naryPr>
  <m:sub>{{ low }}</m:sub><m:sup>{{ high }}</m:sup><m:e>{{ body }}</m:e>
</m:nary>
{% endmacro %}

{% macro accent(mark, base) %}
<m:acc><m:accPr><m:chr m:val="{{ {"hat": "\u0302", "bar": "\u0305"}[mark] }}"/></m:accPr><m:e>{{ base }}</m:e></m:acc>
{% endmacro %}

{% macro cases(rows) %}
<m:d>
  <m:dPr><m:begChr m:val="{"/><m:endChr m:val=""/></m:dPr>
  <m:e><m:eqArr>{% for row in rows %}<m:e>{{ row }}</m:e>{% endfor %}</m:eqArr></m:e>
</m:d>
{% endmacro %}
