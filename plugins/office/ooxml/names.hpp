// The elements of Office Open XML that are read. The formats embed each other's markup, so they
// share one vocabulary.
#pragma once

#include "package/vocabulary.hpp"

namespace verbatim::office::ooxml {

inline constexpr package::Vocabulary names(
    // Word: stories
    "w:document w:body w:p w:pPr w:r w:rPr w:t w:tab w:ptab w:br w:cr w:noBreakHyphen w:sym w:del "
    "w:moveFrom w:hyperlink w:fldSimple w:fldChar w:instrText w:ffData w:checkBox w:checked "
    "w:default w:ddList w:result w:listEntry w:rt w:sdtPr w:txbxContent w:altChunk w:subDoc "
    "w:footnoteReference w:endnoteReference w:footnote w:endnote w:comment w:tbl w:tblPr w:tblLook "
    "w:tr w:trPr w:tblHeader w:gridBefore w:tc w:tcPr w:gridSpan w:vMerge w:hMerge w:cellDel "
    "w:sectPr w:headerReference w:footerReference w:titlePg w:evenAndOddHeaders w:footnotePr "
    "w:endnotePr w:numStart w:numRestart w:objectEmbed wp:docPr pic:cNvPr v:shape v:imagedata "
    "v:textpath o:OLEObject "
    // Word: styles and numbering
    "w:style w:name w:basedOn w:pStyle w:rStyle w:outlineLvl w:b w:i w:strike w:dstrike w:vanish "
    "w:vertAlign w:position w:rFonts w:numPr w:numId w:ilvl w:abstractNum w:abstractNumId w:num "
    "w:lvl w:lvlOverride w:startOverride w:start w:numFmt w:lvlText w:lvlRestart w:isLgl "
    "w:styleLink w:numStyleLink w:docDefaults w:lang w:cs w:rtl w:tblStyle w:tblStylePr "
    "w:tblStyleRowBandSize w:tblStyleColBandSize w:tblPrEx "
    // Word: colours, and what text may stand on
    "w:color w:shd w:highlight w:emboss w:imprint w:shadow w:background w:displayBackgroundShape "
    "w:clrSchemeMapping w:framePr w:tblpPr w:type w:pageBreakBefore w:lastRenderedPageBreak "
    "w:drawing w:pict w:object w14:textFill w14:textOutline w14:glow w14:shadow w14:noFill "
    "w14:solidFill w14:gradFill w14:alpha wp:anchor wp:extent wp:positionV wp:posOffset wpc:bg "
    "wps:wsp wps:spPr wps:style v:group v:rect v:roundrect v:oval v:polyline v:image v:fill "
    "a:clrScheme a:dk1 a:lt1 a:dk2 a:lt2 a:accent1 a:accent2 a:accent3 a:accent4 a:accent5 "
    "a:accent6 a:hlink a:folHlink a:srgbClr a:schemeClr a:sysClr a:prstClr a:noFill a:solidFill "
    "a:gradFill a:blipFill a:pattFill a:grpFill a:fillRef a:alpha "
    // Equations
    "m:oMath m:oMathPara m:r m:t m:e m:f m:type m:num m:den m:sub m:sup m:sSub m:sSup m:sSubSup "
    "m:sPre m:rad m:deg m:degHide m:d m:begChr m:sepChr m:endChr m:nary m:chr m:subHide m:supHide "
    "m:func m:fName m:limLow m:limUpp m:lim m:acc m:bar m:pos m:groupChr m:m m:mr m:eqArr m:phant "
    "m:show m:borderBox m:strikeH m:strikeV m:strikeBLTR m:strikeTLBR m:ctrlPr w:ins w:moveTo "
    // Drawings and SmartArt
    "a:p a:pPr a:r a:rPr a:t a:br a:fld a:latin a:sym a:hlinkClick a:lstStyle a:buNone a:buChar "
    "a:buBlip a:buAutoNum a:lvl1pPr a:lvl2pPr a:lvl3pPr a:lvl4pPr a:lvl5pPr a:lvl6pPr a:lvl7pPr "
    "a:lvl8pPr a:lvl9pPr a:tbl a:tblPr a:tr a:tc a:txBody a:blip a14:m "
    "dgm:relIds dgm:pt dgm:t dgm:cxn "
    // Charts
    "c:chart c:title c:tx c:rich c:ser c:cat c:val c:xVal c:yVal c:bubbleSize c:f c:strCache "
    "c:strLit c:lvl c:pt c:v c:formatCode c:numFmt c:date1904 c:dLbls c:dLbl c:idx c:showVal "
    "c:showPercent c:catAx c:dateAx c:axId c:dispUnits c:userShapes cdr:txBody c15:datalabelsRange "
    "c15:showDataLabelsRange cx:chartSpace cx:chart cx:title cx:tx cx:rich cx:txPr cx:v cx:f "
    "cx:series cx:dataId cx:data cx:strDim cx:numDim cx:lvl cx:pt cx:dataLabels cx:numFmt cx:units "
    "cx:unitsLabel c:valAx c:builtInUnit c:custUnit c:dispUnitsLbl "
    // PowerPoint
    "p:presentation p:sldIdLst p:sldId p:sldSz p:cSld p:spTree p:sp p:spPr p:grpSp p:grpSpPr "
    "p:graphicFrame p:xfrm a:xfrm a:off a:ext a:chOff a:chExt p:pic p:cNvPr p:nvPr p:ph p:txBody "
    "p:oleObj p:txStyles p:bodyStyle p:cm p:text p188:cm p188:replyLst p188:txBody "
    "p:style p:bg p:bgPr p:bgRef p:clrMap p:clrMapOvr p:animClr a:overrideClrMapping a:ln "
    "a:bgFillStyleLst a:effectLst a:highlight a:defRPr a:fontRef a:effectRef p:titleStyle "
    // Excel
    "x:workbook x:workbookPr x:sheets x:sheet x:sheetData x:row x:c x:v x:f x:is x:si x:r x:rPr "
    "x:t "
    "x:b x:i x:strike x:vertAlign x:rFont x:name x:numFmts x:numFmt x:cellXfs x:xf x:fonts x:font "
    "x:mergeCells x:mergeCell x:hyperlinks x:hyperlink x:drawing x:legacyDrawing "
    "x:authors x:commentList "
    "x:headerFooter x:cols x:col x:sheetViews x:sheetView x:autoFilter x:table x:charset "
    "x:oddHeader x:oddFooter x:evenHeader x:evenFooter x:firstHeader x:firstFooter x:author "
    "x:comment x:text tc:threadedComment tc:text xdr:sp xdr:pic xdr:cNvPr xdr:txBody");

}  // namespace verbatim::office::ooxml
