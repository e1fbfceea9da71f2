/* Where every member of the ABI lies, and the value of every constant. To change a line is to make
 * a new version of the ABI. */
#include <stddef.h>
#include <verbatim/plugin.h>

/* NOLINTBEGIN(bugprone-sizeof-expression): some members are pointers. */
#define VALUE(name, value) _Static_assert(VERBATIM_##name == (value), #name)
#define MEMBER(type, member, offset, bytes)                                                   \
  _Static_assert(sizeof(void*) != 8 || (offsetof(verbatim_##type, member) == (offset) &&      \
                                        sizeof(((verbatim_##type*)NULL)->member) == (bytes)), \
                 #type "." #member)

_Static_assert(sizeof(void*) != 8 || sizeof(verbatim_string) == 16, "a string never grows");
_Static_assert(sizeof(verbatim_span) == 16, "a span never grows");
_Static_assert(sizeof(verbatim_status) == 4 && sizeof(verbatim_verdict) == 4, "results");

VALUE(ABI_VERSION, 3);

MEMBER(string, data, 0, 8);
MEMBER(string, size, 8, 8);

MEMBER(span, start, 0, 8);
MEMBER(span, end, 8, 8);

MEMBER(source, size, 0, 4);
MEMBER(source, flags, 4, 4);
MEMBER(source, bytes, 8, 16);
MEMBER(source, name, 24, 16);
MEMBER(source, media_type, 40, 16);
MEMBER(source, byte_length, 56, 8);
MEMBER(source, transcripts, 64, 8);
MEMBER(source, transcript_count, 72, 8);

MEMBER(transcript, page, 0, 8);
MEMBER(transcript, hocr, 8, 16);

MEMBER(limits, size, 0, 8);
MEMBER(limits, depth, 8, 8);
MEMBER(limits, nodes, 16, 8);
MEMBER(limits, attributes, 24, 8);
MEMBER(limits, string_bytes, 32, 8);
MEMBER(limits, inflated_bytes, 40, 8);
MEMBER(limits, parts, 48, 8);
MEMBER(limits, internal_subset_bytes, 56, 8);

MEMBER(host, size, 0, 4);
MEMBER(host, abi_version, 4, 4);
MEMBER(host, get_extension, 8, 8);

MEMBER(run, span, 0, 16);
MEMBER(run, text, 16, 8);
MEMBER(run, text_size, 24, 4);
MEMBER(run, kind, 28, 4);

MEMBER(field, name, 0, 16);
MEMBER(field, type, 16, 8);
MEMBER(field, value, 24, 16);

MEMBER(item, size, 0, 4);
MEMBER(item, flags, 4, 4);
MEMBER(item, kind, 8, 16);
MEMBER(item, span, 24, 16);
MEMBER(item, fields, 40, 8);
MEMBER(item, field_count, 48, 4);
MEMBER(item, field_stride, 52, 4);
MEMBER(item, start_anchor, 56, 8);
MEMBER(item, end_anchor, 64, 8);
MEMBER(item, answers, 72, 8);

MEMBER(sink, size, 0, 8);
MEMBER(sink, context, 8, 8);
MEMBER(sink, runs, 16, 8);
MEMBER(sink, item, 24, 8);
MEMBER(sink, warn, 32, 8);
MEMBER(sink, decline, 40, 8);
MEMBER(sink, explain, 48, 8);
MEMBER(sink, part, 56, 8);
MEMBER(sink, embed, 64, 8);

MEMBER(request, size, 0, 4);
MEMBER(request, has_argument, 4, 4);
MEMBER(request, selector, 8, 16);
MEMBER(request, argument, 24, 16);
MEMBER(request, fields, 40, 8);
MEMBER(request, field_count, 48, 8);
MEMBER(request, also, 56, 8);
MEMBER(request, also_count, 64, 4);
MEMBER(request, also_stride, 68, 4);

MEMBER(detector, name, 0, 16);
MEMBER(detector, priority, 16, 4);
MEMBER(detector, flags, 20, 4);
MEMBER(detector, detect, 24, 8);
MEMBER(detector, data, 32, 8);

MEMBER(selector, name, 0, 16);
MEMBER(selector, help, 16, 16);
MEMBER(selector, argument_name, 32, 16);
MEMBER(selector, argument, 48, 8);
MEMBER(selector, flags, 56, 8);

MEMBER(plugin, size, 0, 4);
MEMBER(plugin, abi_version, 4, 4);
MEMBER(plugin, id, 8, 16);
MEMBER(plugin, version, 24, 16);
MEMBER(plugin, text_profile, 40, 16);
MEMBER(plugin, media_type, 56, 16);
MEMBER(plugin, representation_type, 72, 16);
MEMBER(plugin, selector_prefix, 88, 16);
MEMBER(plugin, detectors, 104, 8);
MEMBER(plugin, detector_count, 112, 4);
MEMBER(plugin, detector_stride, 116, 4);
MEMBER(plugin, selectors, 120, 8);
MEMBER(plugin, selector_count, 128, 4);
MEMBER(plugin, selector_stride, 132, 4);
MEMBER(plugin, open, 136, 8);
MEMBER(plugin, observe, 144, 8);
MEMBER(plugin, close, 152, 8);
MEMBER(plugin, declared_encoding, 160, 8);
MEMBER(plugin, get_extension, 168, 8);
MEMBER(plugin, flags, 176, 8);
MEMBER(plugin, reader, 184, 16);
MEMBER(plugin, next, 200, 8);

MEMBER(part, size, 0, 4);
MEMBER(part, number, 4, 4);
MEMBER(part, name, 8, 16);
MEMBER(part, stored, 24, 16);
MEMBER(part, bytes, 40, 16);
MEMBER(part, encoding, 56, 16);

MEMBER(box, x0, 0, 4);
MEMBER(box, y0, 4, 4);
MEMBER(box, x1, 8, 4);
MEMBER(box, y1, 12, 4);
MEMBER(box, flags, 16, 4);
MEMBER(box, angle, 20, 4);
MEMBER(box, confidence, 24, 4);

MEMBER(embedded, size, 0, 8);
MEMBER(embedded, part, 8, 8);
MEMBER(embedded, name, 16, 16);
MEMBER(embedded, media_type, 32, 16);

VALUE(SOURCE_TEXT, 1);
VALUE(SOURCE_TRUNCATED, 2);
VALUE(RUN_VERBATIM, 0);
VALUE(RUN_REPLACEMENT, 1);
VALUE(RUN_SPACE, 2);
VALUE(RUN_LINE, 3);
VALUE(RUN_HARD_LINE, 4);
VALUE(RUN_PARAGRAPH, 5);
VALUE(RUN_CELL, 6);
VALUE(RUN_ROW, 7);
VALUE(RUN_TABLE_EDGE, 8);
VALUE(RUN_PAGE, 9);
VALUE(RUN_PREFORMATTED_START, 10);
VALUE(RUN_PREFORMATTED_END, 11);
VALUE(RUN_GENERATED, 12);
VALUE(RUN_ANCHOR, 13);
VALUE(RUN_PLACE, 14);
VALUE(RUN_BOX, 15);
VALUE(RUN_HIDDEN_START, 16);
VALUE(RUN_HIDDEN_END, 17);
VALUE(RUN_RECODED, 18);
VALUE(FIELD_NULL, 0);
VALUE(FIELD_BOOLEAN, 1);
VALUE(FIELD_INTEGER, 2);
VALUE(FIELD_REAL, 3);
VALUE(FIELD_STRING, 4);
VALUE(FIELD_SPAN, 5);
VALUE(ITEM_NO_SPAN, 1);
VALUE(ITEM_CONTAINER, 2);
VALUE(ITEM_ANCHORED, 4);
VALUE(OK, 0);
VALUE(STOPPED, 1);
VALUE(DECLINED, 2);
VALUE(BAD_ARGUMENT, 3);
VALUE(FAILED, 4);
VALUE(PASS, 0);
VALUE(CLAIM, 1);
VALUE(NEAR_MISS, 2);
VALUE(DETECTOR_FAILED, 3);
VALUE(DETECTOR_ACCEPTS_BINARY, 1);
VALUE(ARGUMENT_NONE, 0);
VALUE(ARGUMENT_OPTIONAL, 1);
VALUE(ARGUMENT_REQUIRED, 2);
VALUE(PART_START(1), 0x10000000000);
VALUE(LAST_PART, 0xFFFFFF);
VALUE(LAST_EMBEDDING_PART, 0x7FFFFF);
VALUE(BOX_STARTS_LINE, 1);
VALUE(BOX_RECOGNIZED, 2);
VALUE(PLUGIN_READING_ORDER, 1);
VALUE(PLUGIN_BROWSER_TEXT, 2);
VALUE(PLUGIN_COSTLY, 4);
VALUE(PLUGIN_EMBEDS, 8);
VALUE(PLUGIN_SCANS, 32);
VALUE(SELECTOR_WITH_TEXT, 1);
/* NOLINTEND(bugprone-sizeof-expression) */
