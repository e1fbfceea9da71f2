// The elements of OpenDocument that are read.
#pragma once

#include "package/vocabulary.hpp"

namespace verbatim::office::odf {

inline constexpr package::Vocabulary names(
    "manifest:encryption-data manifest:file-entry "
    "office:meta office:body office:text office:spreadsheet "
    "office:presentation office:drawing office:chart office:forms office:binary-data "
    "office:annotation office:event-listeners "
    // Sheets
    "table:table-column-group table:database-ranges table:database-range "
    "number:text-style number:text-content "
    // Metadata
    "dc:title dc:creator dc:subject dc:description dc:language dc:date meta:initial-creator "
    "meta:keyword meta:creation-date meta:editing-cycles "
    // Styles
    "office:styles office:automatic-styles office:master-styles style:style style:text-properties "
    "style:master-page style:header style:header-left style:header-first style:footer "
    "style:footer-left style:footer-first "
    "office:font-face-decls style:font-face style:default-style style:paragraph-properties "
    "style:graphic-properties loext:graphic-properties style:section-properties "
    "style:table-properties style:table-row-properties style:table-cell-properties "
    "style:page-layout-properties style:drawing-page-properties style:header-footer-properties "
    "style:background-image "
    "text:list-style text:outline-style text:list-level-style-number text:list-level-style-bullet "
    "text:list-level-style-image text:outline-level-style "
    // Text
    "text:p text:h text:span text:a text:s text:tab text:line-break text:list text:list-item "
    "text:list-header text:number text:numbered-paragraph text:note text:note-citation "
    "text:note-body text:ruby-text text:section text:tracked-changes text:script text:hidden-text "
    "text:hidden-paragraph text:index-title-template text:page-number text:page-count text:date "
    "text:time text:sheet-name text:title text:file-name text:note-ref text:soft-page-break "
    // Tables
    "table:table table:table-header-rows table:table-rows table:table-row-group table:table-row "
    "table:table-cell table:covered-table-cell table:table-column table:shapes "
    // Slides
    "style:page-layout draw:layer-set draw:layer anim:animateColor "
    // The data of charts
    "chart:series chart:axis chart:categories table:null-date style:map number:percentage-style "
    "number:number number:scientific-number number:fraction number:text number:currency-symbol "
    "number:year number:month number:day number:day-of-week number:hours number:minutes "
    "number:seconds number:am-pm "
    // Drawings
    "draw:page draw:frame draw:text-box draw:image draw:object draw:object-ole draw:a draw:g "
    "draw:custom-shape draw:rect draw:ellipse draw:circle draw:line draw:polyline draw:polygon "
    "draw:regular-polygon draw:path draw:connector draw:caption draw:measure svg:title svg:desc "
    "presentation:notes officeooo:annotation chart:chart chart:title chart:subtitle math:math");

}  // namespace verbatim::office::odf
