// qpdf's headers.
#pragma once

// Clang refuses the JSON.hh of qpdf 11.3 as C++20. Nothing here uses more than its name.
#include <qpdf/DLL.h>
#if defined(__clang__) && QPDF_MAJOR_VERSION == 11 && QPDF_MINOR_VERSION < 4
#define JSON_HH
class JSON;
class Pipeline;
#endif

#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFExc.hh>
