#pragma once

#include "views/common/style/Theme.h"
#include "views/poker/table/felt/TablePieces.h"

class QPainter;

/// How the table and the things on it look.
namespace parlor::feltPainting {

void table(QPainter& painter, const FeltLayout& layout, const Theme& theme);
void chip(QPainter& painter, const TablePiece& piece, const Theme& theme);
void dealerButton(QPainter& painter, const TablePiece& piece, const QString& letter, const Theme& theme);
/// One line on a rounded ground, centred in `room`.
void tag(QPainter& painter, const QRectF& room, const QString& text, const QColor& fill, const QColor& color);

} // namespace parlor::feltPainting
