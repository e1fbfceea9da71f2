/* The Verbatim plugin ABI, version 3. Valid C99 and C++. These comments are its specification.
 *
 * A plugin is a shared library named `<id>.so` that exports one function, verbatim_plugin_entry.
 * It imports nothing from the host, and it is never unloaded. A library with several formats is
 * named for them all, as `doc+xls.so`: see verbatim_plugin.next.
 *
 * Versions.   A host loads only plugins that were built for its own ABI version. Within a version,
 *             a struct that is passed by pointer may grow at its end, so it begins with its `size`.
 *             An array comes with a stride, the size of one element as its writer knows it.
 *             verbatim_string and verbatim_span never change. Set flag bits that are not defined
 *             here to zero, and ignore them when reading. Any other constant that this header lacks
 *             is a fault.
 * Ownership.  Whoever allocates frees. Unless a comment says otherwise, a pointer is borrowed
 *             until the call that received it returns.
 * Threads.    Any function may be called from any thread, and several at once, except that calls
 *             on one document never overlap. Use a sink only on the thread that received it.
 *             Several documents may be open at once, so keep state in them and not in globals.
 * Process.    The process is the host's: never exit, print to stdout, read stdin, or change signal
 *             handlers, the locale or the current folder. The host may load a plugin in several
 *             processes, and open one source more than once.
 * Sameness.   An answer depends on the source, the limits and the request, and on nothing else.
 * Unwinding.  No exception or longjmp crosses the boundary, in either direction.
 * Checks.     The engine checks every span and string it is handed. A fault fails that one
 *             document, with an error that names the plugin. `verbatim plugins check` tests a
 *             plugin against the rest of these rules.
 * Names.      An id, a prefix, or the name of a detector or selector is made of lower-case ASCII
 *             letters, digits, '-' and '_', and does not begin with '-'.
 */
#ifndef VERBATIM_PLUGIN_H
#define VERBATIM_PLUGIN_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this header is C. */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VERBATIM_ABI_VERSION 3u

/* Bytes with no terminator; UTF-8 unless a comment says otherwise. `data` may be null if `size` is
 * zero. */
typedef struct verbatim_string {
  const char* data;
  uint64_t size;
} verbatim_string;

/* Initializes a verbatim_string from a string literal. Where C needs a value, such as an argument,
 * write (verbatim_string)VERBATIM_STRING("..."). */
#define VERBATIM_STRING(literal) \
  { (literal), sizeof(literal) - 1 }

/* The half-open interval [start, end) of verbatim_source.bytes, or of one part: see
 * VERBATIM_PART_START. In text, both ends lie between characters. */
typedef struct verbatim_span {
  uint64_t start;
  uint64_t end;
} verbatim_span;

/* ---- The source ----------------------------------------------------------------------------- */

enum {
  /* `bytes` is valid UTF-8 with no NUL. The engine has checked, so do not check again. */
  VERBATIM_SOURCE_TEXT = 1,
  /* `bytes` is only the start of a source that is over the `document-bytes` limit. Such a source
   * is shown to detectors and to declared_encoding; only the last resort is asked to open it. */
  VERBATIM_SOURCE_TRUNCATED = 2
};

/* The words that OCR has found on a page: see VERBATIM_PLUGIN_SCANS. This never changes. */
typedef struct verbatim_transcript {
  uint64_t page; /* From 1. */
  verbatim_string hocr;
} verbatim_transcript;

typedef struct verbatim_source {
  uint32_t size;
  uint32_t flags;
  /* Any bytes, unless VERBATIM_SOURCE_TEXT is set. Text in another encoding arrives as UTF-8, and
   * the engine maps spans back. Text may be empty, and may begin with a byte order mark. Nothing
   * may be read past the end. */
  verbatim_string bytes;
  /* A path or a URL, not always UTF-8; may be empty. A hint: the bytes decide. */
  verbatim_string name;
  /* Such as "text/plain": lower case, without parameters; may be empty. Also a hint. */
  verbatim_string media_type;
  /* The length of the whole source as it was given, before any decoding. */
  uint64_t byte_length;
  /* Only for `open`, and with VERBATIM_PLUGIN_SCANS. In ascending order of their pages. */
  const verbatim_transcript* transcripts;
  uint64_t transcript_count;
} verbatim_source;

/* An adapter enforces the limits that mean something in its format, whichever selector is asked,
 * by declining with "limit-exceeded". A value equal to its limit is allowed. The engine itself
 * enforces `document-bytes`. */
typedef struct verbatim_limits {
  uint64_t size;
  uint64_t depth;                 /* "depth": levels of nesting */
  uint64_t nodes;                 /* "nodes": in the whole document */
  uint64_t attributes;            /* "attributes": on one element */
  uint64_t string_bytes;          /* "string-bytes": one name, value, comment or text node */
  uint64_t inflated_bytes;        /* "inflated-bytes": of all the parts that are read */
  uint64_t parts;                 /* "parts": in one container */
  uint64_t internal_subset_bytes; /* "internal-subset-bytes": of an XML doctype */
} verbatim_limits;

/* Valid for the life of the process. */
typedef struct verbatim_host {
  uint32_t size;
  uint32_t abi_version;
  /* Returns a static table for an optional feature, or null for a name it does not know.
   * None is defined yet. */
  const void* (*get_extension)(verbatim_string name);
} verbatim_host;

/* ---- Parts ---------------------------------------------------------------------------------- */

/* A part is a named string of bytes that is derived from the source, such as an inflated member of
 * a ZIP file. Each has a stretch of positions of its own, so any span can lie in one: byte 10 of
 * part 3 is at VERBATIM_PART_START(3) + 10. Number 0 is the source itself. */
#define VERBATIM_PART_START(number) ((uint64_t)(number) << 40)
enum { VERBATIM_LAST_PART = 0xFFFFFF };

enum {
  /* If sink->part gives `bytes` itself as the part's text, or stops, they stay valid and unchanged
   * until `close`. The engine then needs no copy of them. */
  VERBATIM_PART_LENT = 1
};

typedef struct verbatim_part {
  uint32_t size;
  /* From 1 to VERBATIM_LAST_PART. The adapter chooses it, and it depends on the source alone. */
  uint32_t number;
  /* Not empty, and that of no other part. With it and a common tool, a user can get the bytes. */
  verbatim_string name;
  verbatim_span stored;  /* The bytes of the source itself that it is derived from. */
  verbatim_string bytes; /* Any bytes. */
  /* Empty if the part is not text; then no verbatim run may lie in it. Otherwise "auto" or a label
   * such as "utf-8", which a byte order mark overrides. The engine decodes the part, and warns of
   * what does not decode. Spans count the bytes of that UTF-8, and the engine maps them back. */
  verbatim_string encoding;
  uint64_t flags; /* VERBATIM_PART_LENT, or 0. Only sink->part heeds it. */
} verbatim_part;

/* A part that is a document of its own, such as an attachment: see verbatim_sink.embed. */
typedef struct verbatim_embedded {
  uint64_t size;
  const verbatim_part* part; /* Give it an encoding only if it is known to be text. */
  /* Hints for detection, as in verbatim_source, but always UTF-8. Either may be empty. */
  verbatim_string name;
  verbatim_string media_type;
} verbatim_embedded;

/* With VERBATIM_PLUGIN_EMBEDS, the numbers after this one are the engine's. It gives them to the
 * parts of embedded documents, and names those "<the embedded part>!/<its own part>". */
enum { VERBATIM_LAST_EMBEDDING_PART = 0x7FFFFF };

/* ---- Text runs ------------------------------------------------------------------------------ */

/* The adapter says where the text and the breaks are. The engine alone normalizes and builds the
 * source map. Outside preformatted text, each stretch of white space in a run becomes one space,
 * line ends included: only a mark makes a break. Between two pieces of text the strongest mark
 * wins, so marks other than hard lines, cells and pages may be repeated. */
enum {
  VERBATIM_RUN_VERBATIM = 0,    /* The text is the bytes of the span, which are UTF-8. */
  VERBATIM_RUN_REPLACEMENT = 1, /* `text` stands for the whole span, which is not empty. */
  VERBATIM_RUN_SPACE = 2,
  VERBATIM_RUN_LINE = 3,
  VERBATIM_RUN_HARD_LINE = 4, /* A line break; two with no text between make a paragraph break. */
  VERBATIM_RUN_PARAGRAPH = 5,
  VERBATIM_RUN_CELL = 6,       /* Before each cell of a row but its first. */
  VERBATIM_RUN_ROW = 7,        /* Before each row. */
  VERBATIM_RUN_TABLE_EDGE = 8, /* Before and after a table. */
  /* A paragraph break, and a page that starts at `span.start`. Mark the first page too. */
  VERBATIM_RUN_PAGE = 9,
  VERBATIM_RUN_PREFORMATTED_START = 10, /* White space is kept until the matching end. */
  VERBATIM_RUN_PREFORMATTED_END = 11,
  /* `text` has no bytes of its own, as the number of a list item has none. The span, which is
   * not empty, is the markup that causes it, and may lie anywhere. */
  VERBATIM_RUN_GENERATED = 12,
  /* A point in the text that an item can name. The first is number 0, the next 1, and so on. */
  VERBATIM_RUN_ANCHOR = 13,
  /* `text` is what a person would call the place of all that follows, such as "Fees!B7" or
   * "footnote 3". If it is empty, what follows has no such name. */
  VERBATIM_RUN_PLACE = 14,
  /* `text` points to a verbatim_box, aligned or not, and `text_size` is its size. The text up
   * to the next box or page, which is best one word, is drawn there. */
  VERBATIM_RUN_BOX = 15,
  /* What lies between these is text that a reader sees only on asking, as in a hidden sheet. It is
   * never main content, and answers mark it as hidden. They do not nest, and may be repeated. */
  VERBATIM_RUN_HIDDEN_START = 16,
  VERBATIM_RUN_HIDDEN_END = 17,
  /* The same as a replacement for each character of `text`, which share the span equally, as text
   * in a code page or in UTF-16 does. */
  VERBATIM_RUN_RECODED = 18
};

enum {
  VERBATIM_BOX_STARTS_LINE = 1, /* The engine joins a line's boxes into one. */
  VERBATIM_BOX_RECOGNIZED = 2   /* The word is from a transcript, and may be wrong. */
};

/* From the top left of the page as it is shown: in points, or for an image file in pixels. Finite;
 * x0 <= x1 and y0 <= y1. */
typedef struct verbatim_box {
  float x0, y0, x1, y1;
  uint32_t flags;
  uint32_t angle;     /* How far the text is turned: degrees clockwise, from 0 to 359. */
  int32_t confidence; /* Of a recognized word: from 0 to 100, or -1 if that is not known. */
} verbatim_box;

/* Verbatim runs, replacements and page marks come in source order and do not overlap, unless the
 * plugin has VERBATIM_PLUGIN_READING_ORDER. The span of any other mark is not read. */
typedef struct verbatim_run {
  verbatim_span span;
  const char* text; /* Only where the kind speaks of it. */
  uint32_t text_size;
  uint32_t kind;
} verbatim_run;

/* ---- Items ---------------------------------------------------------------------------------- */

enum {
  VERBATIM_FIELD_NULL = 0,
  VERBATIM_FIELD_BOOLEAN = 1, /* `integer`, zero or not */
  VERBATIM_FIELD_INTEGER = 2,
  VERBATIM_FIELD_REAL = 3, /* Finite */
  VERBATIM_FIELD_STRING = 4,
  VERBATIM_FIELD_SPAN = 5
};

/* A field's name is not empty and stands once in an item. The engine's own names are not allowed:
 *
 *     source  kind  span  line  column  literal  text  range  decline  error
 *
 * A field that a later engine adds yields to an adapter's field of the same name. */
typedef struct verbatim_field {
  verbatim_string name;
  uint64_t type;
  union {
    int64_t integer;
    double real;
    verbatim_string string;
    verbatim_span span;
  } value;
} verbatim_field;

enum {
  /* The item stands nowhere in the source. Its span is not read. */
  VERBATIM_ITEM_NO_SPAN = 1,
  /* The item holds other items. So that output stays linear, the engine gives it no `literal` or
   * `text` unless they are asked for by name. */
  VERBATIM_ITEM_CONTAINER = 2,
  /* The item's text is what lies between two anchors, and not what comes from within its span.
   * Bytes that are used twice, or out of their order, need this. The item may have no span. */
  VERBATIM_ITEM_ANCHORED = 4
};

/* Items come in ascending order of `span.start`, or with VERBATIM_PLUGIN_READING_ORDER in the order
 * of the text. They may start at the same byte, and overlap. */
typedef struct verbatim_item {
  uint32_t size;
  uint32_t flags;
  verbatim_string kind; /* Not empty. */
  verbatim_span span;
  const verbatim_field* fields;
  uint32_t field_count;
  uint32_t field_stride;
  /* With VERBATIM_ITEM_ANCHORED: the numbers of anchors that the selector `text` gives. */
  uint64_t start_anchor;
  uint64_t end_anchor;
  /* In answer to `text`: the position in `also` of the request that this is for. Otherwise 0. */
  uint64_t answers;
} verbatim_item;

/* ---- Answering ------------------------------------------------------------------------------ */

typedef uint32_t verbatim_status;
enum {
  VERBATIM_OK = 0,
  VERBATIM_STOPPED = 1,      /* The sink said stop, and the adapter did. */
  VERBATIM_DECLINED = 2,     /* After sink->decline. */
  VERBATIM_BAD_ARGUMENT = 3, /* After sink->explain: the selector's argument makes no sense. */
  VERBATIM_FAILED = 4        /* After sink->explain: the adapter's fault, or no memory. */
};

/* The engine's side of a call. It copies what it keeps, so buffers can be reused at once. A
 * function that returns a status returns VERBATIM_OK or VERBATIM_STOPPED; after the latter, push
 * nothing more and return it. */
typedef struct verbatim_sink verbatim_sink;
struct verbatim_sink {
  uint64_t size;
  void* context; /* The engine's own. */
  /* For the `text` selector only. How runs are batched never changes the result. */
  verbatim_status (*runs)(const verbatim_sink* sink, const verbatim_run* runs, uint64_t count,
                          uint64_t stride);
  /* For every other selector, and for the requests that come with `text`. */
  verbatim_status (*item)(const verbatim_sink* sink, const verbatim_item* item);
  /* Reports something that may have cost text. `code` is a short name such as "unclosed-comment".
   */
  void (*warn)(const verbatim_sink* sink, verbatim_string code, verbatim_string message,
               verbatim_span span);
  /* Voids all that this call has pushed; then return VERBATIM_DECLINED. `message` is not empty.
   * `code` is one of "unsupported-selector", "malformed", "doctype-internal-subset",
   * "encrypted", "no-text", as of a scan, and "limit-exceeded"; with the last, `limit` is the
   * limit's name, and otherwise it is empty. All but the first are about the document, so every
   * selector must give the same one: the engine may ask only the cheapest. Declining in `open` is
   * the easy way to that. In a plugin that has the selector `part`, that, `attachment` and
   * `metadata` read little, and need not decline as the others do. */
  void (*decline)(const verbatim_sink* sink, verbatim_string code, verbatim_string message,
                  verbatim_string limit);
  /* Gives the cause of a failure, or a detector's reason for its verdict. */
  void (*explain)(const verbatim_sink* sink, verbatim_string message);
  /* Declares a part, in `open` or `observe`, before any span lies in it. The plugin needs the
   * selector `part`. A declaration holds until `close`, even if the call declines, and may be
   * repeated, unchanged but that `encoding` may be left empty. If the part is text, `*text` becomes
   * its UTF-8, which has no NUL: either part->bytes itself, or a copy that is valid until `close`.
   */
  verbatim_status (*part)(const verbatim_sink* sink, const verbatim_part* part,
                          verbatim_string* text);
  /* For the `text` selector only, with VERBATIM_PLUGIN_EMBEDS. Declares a part, which the engine
   * detects and reads with whichever adapter claims it: maybe this one, before `embed` returns. Its
   * text stands here, after the runs pushed so far, as paragraphs of its own. Its blocks, headings,
   * links and images go among this plugin's, where the anchors of those put them. If it cannot be
   * read, the engine warns. */
  verbatim_status (*embed)(const verbatim_sink* sink, const verbatim_embedded* embedded);
};

typedef struct verbatim_request verbatim_request;
struct verbatim_request {
  uint32_t size;
  uint32_t has_argument;    /* 0 or 1, as the selector allows. An argument may be empty. */
  verbatim_string selector; /* Always one that the descriptor lists. */
  verbatim_string argument;
  /* The fields that the user asked for, or none for the usual ones. The engine drops the others,
   * so this only lets an adapter skip work. */
  const verbatim_string* fields;
  uint64_t field_count;
  /* With `text`: requests to answer in the same pass, each with the items that it would get alone.
   * They are for different selectors, which all have VERBATIM_SELECTOR_WITH_TEXT. */
  const verbatim_request* also;
  uint32_t also_count;
  uint32_t also_stride;
};

/* ---- The descriptor ------------------------------------------------------------------------- */

typedef uint32_t verbatim_verdict;
enum {
  VERBATIM_PASS = 0,
  VERBATIM_CLAIM = 1,
  /* A pass on a source that was probably meant to be in this format. If the source stays opaque,
   * the user is shown the reason. */
  VERBATIM_NEAR_MISS = 2,
  VERBATIM_DETECTOR_FAILED = 3
};

/* Without this flag a detector sees only sources that have VERBATIM_SOURCE_TEXT. */
enum { VERBATIM_DETECTOR_ACCEPTS_BINARY = 1 };

/* Detectors of all plugins run in descending priority, ties by name, until one claims. A plugin
 * that claims a source keeps it, even if it then declines it. The shipped detectors have 900 for a
 * signature in the bytes, 350 to 700 for a file name, and 300 to 500 for what the content looks
 * like. */
typedef struct verbatim_detector {
  verbatim_string name; /* Shown as "<id>/<name>". */
  int32_t priority;     /* Above 0, which is the last resort's. */
  uint32_t flags;
  /* Says why, if it does not claim, with sink->explain: the only part of the sink it may use. */
  verbatim_verdict (*detect)(const void* data, const verbatim_source* source,
                             const verbatim_sink* sink);
  const void* data; /* Handed to `detect`. */
} verbatim_detector;

enum { VERBATIM_ARGUMENT_NONE = 0, VERBATIM_ARGUMENT_OPTIONAL = 1, VERBATIM_ARGUMENT_REQUIRED = 2 };

/* The selector may come in the `also` of a request for `text`, which saves a pass over the source.
 * The engine asks for any other in a call of its own. */
enum { VERBATIM_SELECTOR_WITH_TEXT = 1 };

/* A question that the adapter answers. A common selector needs only its name:
 *
 *     text      Runs. The engine derives `find`, citations, chunks and search from them.
 *     metadata  Items "metadata" with the string `name` and a `value` of any type. The first string
 *               named "title" is the title.
 *     heading   Items "heading" with the integer `level`, from 1.
 *     link      Items "link" with the string `href`, and `hrefSpan`: a span, or null.
 *     page      An item "page" with the integer `page`, or none past the last page. The argument is
 *               a decimal number from 1 to 2^63 - 1, in digits alone. It may have the
 *               string `label`, and the reals `width` and `height` in points.
 *     part      Without an argument, an item "part" for each part that there is, with the
 *               string `name`, the integer `byteLength`, and as its span where it is stored. With a
 *               name, declares that part, even if it has done so before, and gives its item; or
 *               gives nothing if there is no such part.
 *     attachment An item "attachment" for each part that is a file of its own, with the strings
 *               `name`, its file name, and `part`. It may have the string `mediaType`, and the
 *               integer `byteLength`. `ingest` stores these.
 *     image     Items "image" with the strings `src` and `alt`, which may be empty.
 *     main      Items "main": the regions of main content, in order and without overlap.
 *     block     Items "block" with the string `type`, and the integer `depth`: how many blocks
 *               it lies in. A block comes before those inside it. One of an unknown type is taken
 *               for its content. An argument names types, between commas, and the adapter may
 *               then leave out the others. The types, with fields that may each be left out:
 *
 *         paragraph, quote, rule, figure, caption, term, definition
 *         heading   The integer `level`.
 *         list      The boolean `ordered`. It holds items.
 *         item      The integer `number` in an ordered list; the boolean `checked` in a task list.
 *         code      The string `language`.
 *         table     The boolean `layout`, if it only arranges the page. It holds rows of cells.
 *         row
 *         cell      The boolean `header`; the integers `rowSpan`, `colSpan`, and `gridColumn`, from
 *                   0, which is needed only after cells that are left out.
 *         note      Beside the flow: a footnote, a comment, a box titled "Tip". The string `label`.
 *
 *               And within a line:
 *
 *         emphasis, strong, inline-code
 *         link      The string `href`.
 *         image     The strings `src` and `alt`.
 *         label     The number or check box that the text has before an item, heading or note.
 *         note-ref  A footnote's marker in the text, such as "[4]".
 *
 * Any other name is native, and begins with "<selector_prefix>-". The host makes a flag and a line
 * of help from it. */
typedef struct verbatim_selector {
  verbatim_string name;
  verbatim_string help;
  verbatim_string argument_name; /* Such as "NAME". */
  uint64_t argument;             /* VERBATIM_ARGUMENT_... */
  uint64_t flags;
} verbatim_selector;

enum {
  /* Runs and items come in the order in which they are read, whatever the order of their bytes, and
   * may use the same bytes twice. */
  VERBATIM_PLUGIN_READING_ORDER = 1,
  /* It answers the request `browser-text`, which it does not list among its selectors, with runs:
   * the words that a web browser searches, where those differ from its text. Links that open a page
   * at a quote are made from them. */
  VERBATIM_PLUGIN_BROWSER_TEXT = 2,
  /* A pass over a source costs far more than reading its text back, so a store keeps that. */
  VERBATIM_PLUGIN_COSTLY = 4,
  /* It may call sink->embed. It needs VERBATIM_PLUGIN_READING_ORDER, and the selector `part`. */
  VERBATIM_PLUGIN_EMBEDS = 8,
  /* It gets text in any encoding that a byte order mark or a label names. Without this flag it gets
   * text that was not UTF-8 only if the user has given an encoding. */
  VERBATIM_PLUGIN_ANY_ENCODING = 16,
  /* Its pages may be pictures. The engine has those read by OCR, which takes PDF, PNG, JPEG and
   * TIFF, and opens the source again with their transcripts. That of page N is its part
   * "transcript/N". It answers two requests that it does not list, also where it has no text:
   *
   *     scans       An item "scan" for each page, with the integer `page`, the reals `width` and
   *                 `height` in the units of its boxes, and the integers `pixels`, of its largest
   *                 picture, and `side`: how many pixels its longer side is to be drawn with, or 0
   *                 in an image file. The string `picture` is "none"; "page" if its content is a
   *                 picture; "file" or "icon" in an image file; or "regions", and then items
   *                 "region" follow, with the reals `x0`, `y0`, `x1` and `y1`.
   *     transcribe  The argument is hOCR or ALTO of another program. An item "transcript" for each
   *                 page that has a picture, with the integer `page`, and the strings `hocr`, which
   *                 is to be kept, and `system`, which names that program or is empty. */
  VERBATIM_PLUGIN_SCANS = 32
};

/* The adapter's state for one source. The engine never looks inside. */
typedef struct verbatim_document verbatim_document;

/* Static: it and all it points to stay valid and unchanged for the life of the process. */
typedef struct verbatim_plugin verbatim_plugin;
struct verbatim_plugin {
  uint32_t size;
  uint32_t abi_version; /* VERBATIM_ABI_VERSION */

  verbatim_string id;      /* The format's name. */
  verbatim_string version; /* The plugin's own. */
  /* Such as "notes/1"; needed with the selector `text`. Users store offsets into the text, so
   * change it when the runs change. */
  verbatim_string text_profile;
  verbatim_string media_type;          /* Not empty. */
  verbatim_string representation_type; /* A name for its model, such as "notes-outline". */
  verbatim_string selector_prefix;     /* The id, if empty. */

  /* At most 1024 of each. A plugin with no detector is used only if the user names its format. */
  const verbatim_detector* detectors;
  uint32_t detector_count;
  uint32_t detector_stride;
  const verbatim_selector* selectors;
  uint32_t selector_count;
  uint32_t selector_stride;

  /* Starts on a source that a detector claimed or the user named as this format. It is text
   * unless a detector accepts binary. `source`, `limits` and all they point to stay valid and
   * unchanged until `close`. The sink takes no runs or items. `*document` may be left null. Unless
   * the result is VERBATIM_OK, `close` is not called. */
  verbatim_status (*open)(const verbatim_host* host, const verbatim_source* source,
                          const verbatim_limits* limits, const verbatim_sink* sink,
                          verbatim_document** document);
  /* Answers one request. Requests may come in any order and any number of times, also after a
   * stop or a decline, and the same request always gets the same answer. */
  verbatim_status (*observe)(verbatim_document* document, const verbatim_request* request,
                             const verbatim_sink* sink);
  /* Frees the document. */
  void (*close)(verbatim_document* document);

  /* The members from here on are optional, and may be null or zero. */

  /* Returns the label of the encoding that the raw, undecoded `source` declares, or an empty
   * string. The label is static or lies inside source->bytes. */
  verbatim_string (*declared_encoding)(const verbatim_source* source);
  /* As verbatim_host.get_extension. */
  const void* (*get_extension)(verbatim_string name);

  uint64_t flags; /* VERBATIM_PLUGIN_... */
  /* Keeps heavy libraries unloaded until a source needs them. It is the path of a second plugin,
   * from this one's folder, such as "readers/pdf.so". That one has the same descriptor but for this
   * member. Its `open`, `observe` and `close` serve in place of these, which may be null. */
  verbatim_string reader;
  /* The next format of this library, of at most 1024. The file's name is all their ids, in any
   * order, joined by '+'. So a host can choose among formats before it loads any code. */
  const verbatim_plugin* next;
};

#if defined(__GNUC__)
#define VERBATIM_PLUGIN_EXPORT __attribute__((visibility("default")))
#else
#define VERBATIM_PLUGIN_EXPORT
#endif

/* The one exported function. It may be called more than once. It returns null if the plugin cannot
 * serve a host of that version. */
VERBATIM_PLUGIN_EXPORT const verbatim_plugin* verbatim_plugin_entry(uint32_t host_abi_version);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
