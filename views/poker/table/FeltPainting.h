#pragma once

#include "views/common/Theme.h"
#include "views/poker/table/TablePieces.h"

class QPainter;

/// How the table and the things on it look.
namespace parlor::feltPainting {

/// Words on felt, and the ground that they stand on, are the same in both themes.
QColor ink(const Theme& theme);
QColor ground(const Theme& theme);

void table(QPainter& painter, const FeltLayout& layout, const Theme& theme);
void chip(QPainter& painter, const TablePiece& piece, const Theme& theme);
void dealerButton(QPainter& painter, const TablePiece& piece, const QString& letter);
/// One line on a rounded ground, centred in `room`.
void tag(QPainter& painter, const QRectF& room, const QString& text, const QColor& fill, const QColor& color);

} // namespace parlor::feltPainting
