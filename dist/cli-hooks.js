Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
const require_cli = require("./cli.js");
let node_child_process = require("node:child_process");
let node_path = require("node:path");
const require_guidance = require("./cli-guidance.js");
const require_programs = require("./cli-programs.js");
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));
new Array(20).fill(0).map((_, index) => {
	return " ".repeat(index);
});
const maxCachedValues = 200;
new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\n" + " ".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r" + " ".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r\n" + " ".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\n" + "	".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r" + "	".repeat(index);
}), new Array(maxCachedValues).fill(0).map((_, index) => {
	return "\r\n" + "	".repeat(index);
});
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parseTree$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentParent = {
		type: "array",
		offset: -1,
		length: -1,
		children: [],
		parent: void 0
	};
	function ensurePropertyComplete(endOffset) {
		if (currentParent.type === "property") {
			currentParent.length = endOffset - currentParent.offset;
			currentParent = currentParent.parent;
		}
	}
	function onValue(valueNode) {
		currentParent.children.push(valueNode);
		return valueNode;
	}
	visit(text, {
		onObjectBegin: (offset) => {
			currentParent = onValue({
				type: "object",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onObjectProperty: (name, offset, length) => {
			currentParent = onValue({
				type: "property",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
			currentParent.children.push({
				type: "string",
				value: name,
				offset,
				length,
				parent: currentParent
			});
		},
		onObjectEnd: (offset, length) => {
			ensurePropertyComplete(offset + length);
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onArrayBegin: (offset, length) => {
			currentParent = onValue({
				type: "array",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onArrayEnd: (offset, length) => {
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onLiteralValue: (value, offset, length) => {
			onValue({
				type: getNodeType(value),
				offset,
				length,
				parent: currentParent,
				value
			});
			ensurePropertyComplete(offset + length);
		},
		onSeparator: (sep, offset, length) => {
			if (currentParent.type === "property") {
				if (sep === ":") currentParent.colonOffset = offset;
				else if (sep === ",") ensurePropertyComplete(offset);
			}
		},
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	const result = currentParent.children[0];
	if (result) delete result.parent;
	return result;
}
function findNodeAtLocation$1(root, path) {
	if (!root) return;
	let node = root;
	for (let segment of path) if (typeof segment === "string") {
		if (node.type !== "object" || !Array.isArray(node.children)) return;
		let found = false;
		for (const propertyNode of node.children) if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
			node = propertyNode.children[1];
			found = true;
			break;
		}
		if (!found) return;
	} else {
		const index = segment;
		if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) return;
		node = node.children[index];
	}
	return node;
}
function getNodeValue$1(node) {
	switch (node.type) {
		case "array": return node.children.map(getNodeValue$1);
		case "object":
			const obj = Object.create(null);
			for (let prop of node.children) {
				const valueNode = prop.children[1];
				if (valueNode) obj[prop.children[0].value] = getNodeValue$1(valueNode);
			}
			return obj;
		case "null":
		case "string":
		case "number":
		case "boolean": return node.value;
		default: return;
	}
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}
function getNodeType(value) {
	switch (typeof value) {
		case "boolean": return "boolean";
		case "number": return "number";
		case "string": return "string";
		case "object":
			if (!value) return "null";
			else if (Array.isArray(value)) return "array";
			return "object";
		default: return "null";
	}
}
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const parseTree = parseTree$1;
const findNodeAtLocation = findNodeAtLocation$1;
const getNodeValue = getNodeValue$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}
function endOf(node) {
	return node.offset + node.length;
}
function indentAt(text, offset) {
	return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset))[0];
}
function appendTo(text, container, key, value) {
	const eol = text.includes("\r\n") ? "\r\n" : "\n";
	const unit = /^([ \t]+)"/m.exec(text)?.[1];
	const last = container.children?.at(-1);
	const multiline = last ? text.slice(container.offset, last.offset).includes("\n") : unit !== void 0;
	const outer = indentAt(text, container.offset);
	const indent = last ? indentAt(text, last.offset) : outer + unit;
	const body = JSON.stringify(value, null, multiline ? unit ?? "  " : void 0).replaceAll("\n", eol + indent);
	const item = `${multiline ? eol + indent : ""}${key === void 0 ? "" : `${JSON.stringify(key)}:${multiline ? " " : ""}`}${body}`;
	if (last) return `${text.slice(0, endOf(last))},${item}${text.slice(endOf(last))}`;
	const closing = multiline && !text.slice(container.offset, endOf(container)).includes("\n") ? eol + outer : "";
	return text.slice(0, container.offset + 1) + item + closing + text.slice(container.offset + 1);
}
function commaBetween(text, from, to) {
	return from + text.slice(from, to).replace(/\/\/[^\n]*|\/\*.*?\*\//gs, (comment) => " ".repeat(comment.length)).indexOf(",");
}
function removeFrom(text, item) {
	const container = item.parent;
	const siblings = container.children ?? [];
	const [previous, next] = [siblings[siblings.indexOf(item) - 1], siblings[siblings.indexOf(item) + 1]];
	let before = text.slice(0, item.offset);
	let after = text.slice(endOf(item));
	if (!/\/\/[^\n"]*\n\s*$/.test(before.slice(-500))) before = before.trimEnd();
	if (previous) {
		const comma = commaBetween(text, endOf(previous), item.offset);
		before = before.slice(0, comma) + before.slice(comma + 1);
	} else if (next) {
		const comma = commaBetween(text, endOf(item), next.offset) - endOf(item);
		after = after.slice(0, comma) + after.slice(comma + 1);
	} else if (before.length === container.offset + 1) after = after.replace(/^\s+(?=[\]}])/, "");
	return before + after;
}
const HOOK_EVENTS = ["sessionStart", "beforeSubmitPrompt"];
const MAX_BYTES = 1048576;
const HOOK_TIMEOUT_SECONDS = 5;
const BLANK = "{\n  \"version\": 1,\n  \"hooks\": {}\n}\n";
const OURS = /proffer[/\\]hook(?:\.cmd)?'? (?:sessionStart|beforeSubmitPrompt)$/;
var HooksFile = class {
	path;
	text;
	bom;
	constructor(path) {
		this.path = path;
		if (!(0, node_fs.existsSync)(path) && (0, node_fs.lstatSync)(path, { throwIfNoEntry: false })) throw this.broken("is a link to a file that does not exist");
		const written = (0, node_fs.existsSync)(path) ? require_cli.readUserText(path, "file", MAX_BYTES) : "";
		this.bom = written && (0, node_fs.readFileSync)(path)[0] === 239 ? "﻿" : "";
		this.text = written.trim() === "" ? BLANK : written;
		this.requireUsable();
	}
	get content() {
		this.requireUsable();
		return this.bom + this.text;
	}
	get isEmpty() {
		return /^\{(?:"version":1,)?"hooks":\{\}(?:,"version":1)?\}$/.test(this.text.replace(/\s/g, ""));
	}
	get hasVersion() {
		return this.find("version") !== void 0;
	}
	get events() {
		return this.keysOf(this.find("hooks"));
	}
	commandsFor(event) {
		return this.entriesFor(event).map(({ command }) => command);
	}
	install(event, command) {
		if (!this.hasVersion) this.text = appendTo(this.text, this.root(), "version", 1);
		if (!this.find("hooks")) this.text = appendTo(this.text, this.root(), "hooks", {});
		if (this.commandsFor(event).join("\n") === command) return;
		this.removeEntries(event);
		const entry = {
			command,
			timeout: HOOK_TIMEOUT_SECONDS
		};
		const list = this.find("hooks", event);
		this.text = list ? appendTo(this.text, list, void 0, entry) : appendTo(this.text, this.find("hooks"), event, [entry]);
	}
	uninstall(event) {
		if (this.entriesFor(event).length === 0) return false;
		this.removeEntries(event);
		const list = this.find("hooks", event);
		if (/^\[\s*\]$/.test(this.text.slice(list.offset, list.offset + list.length))) this.text = removeFrom(this.text, list.parent);
		return true;
	}
	removeEntries(event) {
		for (let entry; entry = this.entriesFor(event)[0];) this.text = removeFrom(this.text, entry.node);
	}
	entriesFor(event) {
		return (this.find("hooks", event)?.children ?? []).map((node) => ({
			node,
			command: require_cli.textIn(require_cli.objectIn(getNodeValue(node)).command)
		})).filter(({ command }) => OURS.test(command));
	}
	find(...path) {
		return findNodeAtLocation(this.root(), path);
	}
	keysOf(object) {
		return (object?.children ?? []).map((property) => String(property.children?.[0]?.value));
	}
	broken(problem) {
		return new require_cli.UserError(`${this.path} ${problem}, so it was left as it is.`, "Mend it, and run the command again.");
	}
	root() {
		const errors = [];
		let root;
		try {
			root = parseTree(this.text, errors);
		} catch {
			throw this.broken("nests too deeply");
		}
		const [error] = errors;
		if (error) throw this.broken(`is not valid JSON (${printParseErrorCode(error.error)} on line ${this.text.slice(0, error.offset).split("\n").length})`);
		if (root?.type !== "object") throw this.broken("is not a JSON object");
		return root;
	}
	requireUsable() {
		const hooks = this.find("hooks");
		if (hooks && hooks.type !== "object") throw this.broken("has a \"hooks\" that is not an object");
		if ((this.find("version")?.type ?? "number") !== "number") throw this.broken("has a \"version\" that is not a number");
		const notAList = HOOK_EVENTS.find((event) => (this.find("hooks", event)?.type ?? "array") !== "array");
		if (notAList) throw this.broken(`has a "${notAList}" that is not a list`);
		for (const keys of [this.keysOf(this.root()), this.events]) if (new Set(keys).size < keys.length) throw this.broken("repeats a key");
	}
};
const LAUNCHERS = {
	hook: `#!/bin/sh
# Written by \`proffer hooks install\`. It finds Node and starts the hook, and never fails a prompt.
script="\${0%/*}/hook.cjs"
noted="$HOME/.cursor/proffer-state/node"
[ -r "$script" ] || exit 0
[ -r "$noted" ] && read -r node <"$noted" && [ -x "$node" ] && exec "$node" "$script" "$@"
command -v node >/dev/null 2>&1 && exec node "$script" "$@"
for node in /opt/homebrew/bin/node /usr/local/bin/node /usr/bin/node "$HOME"/.volta/bin/node \\
  "$HOME"/.nvm/versions/node/*/bin/node "$HOME"/.local/share/fnm/node-versions/*/installation/bin/node; do
  [ -x "$node" ] && exec "$node" "$script" "$@"
done
exit 0
`,
	"hook.cmd": String.raw`@echo off
rem Written by proffer hooks install. It finds Node and starts the hook, and never fails a prompt.
setlocal
set "node=node"
if exist "%USERPROFILE%\.cursor\proffer-state\node" set /p node=<"%USERPROFILE%\.cursor\proffer-state\node"
if not exist "%node%" set "node=node"
"%node%" "%~dp0hook.cjs" %* 2>nul
exit /b 0
`.replaceAll("\n", "\r\n"),
	".gitattributes": "* -text\n"
};
const KEPT_DAYS = 30;
var HookState = class {
	folder;
	constructor(home = process.env.HOME ?? process.env.USERPROFILE ?? "") {
		this.folder = (0, node_path.join)(home, ".cursor", "proffer-state");
	}
	defaultLevel() {
		return this.read((0, node_path.join)(this.folder, "default")) ?? "full";
	}
	saveDefault(level) {
		this.write((0, node_path.join)(this.folder, "default"), level);
	}
	levelOf(conversation) {
		return (conversation ? this.read(this.fileOf(conversation)) : void 0) ?? this.defaultLevel();
	}
	saveLevel(conversation, level) {
		this.write(this.fileOf(conversation), level);
		const folder = (0, node_path.dirname)(this.fileOf(conversation));
		const cutOff = Date.now() - KEPT_DAYS * 864e5;
		for (const path of (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name))) if (((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) < cutOff) (0, node_fs.rmSync)(path, { force: true });
	}
	fileOf(conversation) {
		const name = conversation.replace(/[^a-z0-9-]/g, (unit) => `_${unit.charCodeAt(0).toString(16)}_`);
		return (0, node_path.join)(this.folder, "conversations", `c${name.slice(-200)}`);
	}
	read(path) {
		try {
			return require_cli.parseChoice((0, node_fs.readFileSync)(path, "utf8"), require_guidance.LEVELS);
		} catch {
			return;
		}
	}
	write(path, level) {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		(0, node_fs.writeFileSync)(`${path}.${process.pid}`, `${level}\n`);
		(0, node_fs.renameSync)(`${path}.${process.pid}`, path);
	}
};
var Scope = class {
	isProject;
	folder;
	constructor(isProject) {
		this.isProject = isProject;
		this.folder = (0, node_path.join)(isProject ? projectRoot() : (0, node_os.homedir)(), ".cursor");
	}
	get hooksPath() {
		return (0, node_path.join)(this.folder, "hooks.json");
	}
	get programFolder() {
		return (0, node_path.join)(this.folder, "proffer");
	}
	get cwd() {
		return this.isProject ? (0, node_path.join)(this.folder, "..") : this.folder;
	}
	commandFor(event) {
		if (this.isProject) return `.cursor/proffer/hook ${event}`;
		return `${process.platform === "win32" ? "./proffer/hook.cmd" : require_cli.shellWord((0, node_path.join)(this.programFolder, "hook"))} ${event}`;
	}
};
function projectRoot() {
	return require_cli.findGitLayout(".")?.root ?? require_cli.realPath(".");
}
function programFiles() {
	return {
		...LAUNCHERS,
		"hook.cjs": (0, node_fs.readFileSync)(require_cli.bundledFile("hook.js"))
	};
}
function registrationOf(scope) {
	return (0, node_path.join)(new HookState((0, node_os.homedir)()).folder, "installs", require_cli.sha256(scope.folder).slice(0, 16));
}
function save(file) {
	const { content } = file;
	const path = require_cli.realPath(file.path);
	const mode = (0, node_fs.existsSync)(path) ? (0, node_fs.statSync)(path).mode & 511 : void 0;
	if (mode !== void 0 && (0, node_fs.readFileSync)(path, "utf8") === content) return;
	require_cli.writeWithFolders(path, content, mode);
	if (mode !== void 0) (0, node_fs.chmodSync)(path, mode);
}
function installHooks(scope) {
	const file = new HooksFile(scope.hooksPath);
	for (const event of HOOK_EVENTS) file.install(event, scope.commandFor(event));
	for (const [name, content] of Object.entries(programFiles())) require_cli.writeWithFolders((0, node_path.join)(scope.programFolder, name), content, name === "hook" ? 493 : void 0);
	require_cli.writeWithFolders((0, node_path.join)(new HookState((0, node_os.homedir)()).folder, "node"), `${process.execPath}\n`);
	require_cli.writeWithFolders(registrationOf(scope), `${scope.folder}\n`);
	save(file);
}
function removeIfEmpty(folder) {
	if ((0, node_fs.existsSync)(folder) && require_cli.realPath(folder) === folder && require_cli.namesIn(folder).length === 0) (0, node_fs.rmdirSync)(folder);
}
function uninstallHooks(scope) {
	const file = new HooksFile(scope.hooksPath);
	const removed = HOOK_EVENTS.map((event) => file.uninstall(event)).includes(true);
	if (removed && file.isEmpty && require_cli.realPath(file.path) === (0, node_path.join)(require_cli.realPath(scope.folder), "hooks.json")) (0, node_fs.rmSync)(file.path);
	else if (removed) save(file);
	for (const name of Object.keys(programFiles())) (0, node_fs.rmSync)((0, node_path.join)(scope.programFolder, name), { force: true });
	(0, node_fs.rmSync)(registrationOf(scope), { force: true });
	const { folder } = new HookState((0, node_os.homedir)());
	if (!require_cli.namesIn((0, node_path.join)(folder, "installs")).map((name) => (0, node_fs.readFileSync)((0, node_path.join)(folder, "installs", name), "utf8").trim()).some((other) => (0, node_fs.existsSync)((0, node_path.join)(other, "proffer")))) (0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true
	});
	for (const leftover of [scope.programFolder, ...scope.isProject ? [scope.folder] : []]) removeIfEmpty(leftover);
	return removed;
}
function writeRuleFile(level) {
	const text = require_guidance.guidanceText(level);
	if (!text) throw new require_cli.UserError("The level off has no text to put in a rule file.", `Choose another level, or delete ${require_guidance.RULE_FILE}.`);
	const path = (0, node_path.join)(projectRoot(), require_guidance.RULE_FILE);
	const content = `---\ndescription: How small a change should be\nalwaysApply: true\n---\n\n${text}\n`;
	if (require_cli.writeIfAbsent(path, content) || (0, node_fs.readFileSync)(path, "utf8") === content) return path;
	throw new require_cli.UserError(`${path} exists with another text.`, "Delete it first if it is to be replaced.");
}
const TRIAL_MILLISECONDS = 1e4;
function ruleCheck() {
	const path = (0, node_path.join)(projectRoot(), require_guidance.RULE_FILE);
	if (!(0, node_fs.existsSync)(path)) return {
		name: "rule file",
		state: "ok",
		found: `no ${require_guidance.RULE_FILE}, so the hooks decide the level`
	};
	return {
		name: "rule file",
		state: "warn",
		found: `${path} sets the guidance, and the hooks stand back`,
		fix: "Delete it to switch levels with /proffer."
	};
}
function notedNode(state) {
	const noted = require_cli.textOrEmpty((0, node_path.join)(state.folder, "node")).trim();
	return (0, node_fs.existsSync)(noted) ? noted : void 0;
}
function nodeCheck(state, reinstall) {
	const noted = notedNode(state);
	if (noted) return {
		name: "node",
		state: "ok",
		found: noted
	};
	return {
		name: "node",
		state: "warn",
		found: `only through PATH (${require_programs.findProgram("node")}), which the editor may lack`,
		fix: reinstall
	};
}
function entriesCheck(scope, reinstall) {
	const failed = (found, fix) => ({
		name: "entries",
		state: "fail",
		found,
		fix
	});
	try {
		const file = new HooksFile(scope.hooksPath);
		const wrong = HOOK_EVENTS.filter((event) => file.commandsFor(event).join("\n") !== scope.commandFor(event));
		if (wrong.length > 0) return failed(`${file.path} has no current entry for ${wrong.join(" or ")}`, reinstall);
		if (!file.hasVersion) return failed(`${file.path} has no "version", so Cursor ignores it`, reinstall);
		const stale = Object.entries(programFiles()).find(([name, content]) => {
			const path = (0, node_path.join)(scope.programFolder, name);
			return !(0, node_fs.existsSync)(path) || !(0, node_fs.readFileSync)(path).equals(Buffer.from(content));
		});
		if (stale) return failed(`${(0, node_path.join)(scope.programFolder, stale[0])} is missing, changed or from another version`, reinstall);
		const others = file.events.filter((event) => !HOOK_EVENTS.some((ours) => ours === event));
		const caution = others.length > 0 ? `; if Cursor does not know one of ${others.join(", ")}, it ignores the whole file` : "";
		return {
			name: "entries",
			state: "ok",
			found: `${file.path}${caution}`
		};
	} catch (error) {
		return failed(require_cli.messageOf(error));
	}
}
function trialCall(scope, event, home, reinstall) {
	const input = JSON.stringify({
		conversation_id: "trial",
		hook_event_name: event,
		prompt: "/proffer",
		workspace_roots: [projectRoot()]
	});
	const env = {
		PATH: process.env.PATH,
		SystemRoot: process.env.SystemRoot,
		HOME: home,
		USERPROFILE: home
	};
	const shell = process.platform === "win32" ? "powershell.exe" : true;
	const { status, stdout, stderr } = (0, node_child_process.spawnSync)(scope.commandFor(event), {
		shell,
		cwd: scope.cwd,
		env,
		input,
		encoding: "utf8",
		timeout: TRIAL_MILLISECONDS
	});
	if (status === 0 && stdout.includes("\"additional_context\":")) return {
		name: event,
		state: "ok",
		found: "answers a trial call"
	};
	return {
		name: event,
		state: "fail",
		found: `a trial call ended with ${status} and no answer. ${require_cli.lastLine(stderr ?? "")}`,
		fix: reinstall
	};
}
async function diagnoseHooks(scope) {
	const state = new HookState((0, node_os.homedir)());
	const reinstall = `Run \`proffer hooks install${scope.isProject ? " --project" : ""}\`, then start a new conversation.`;
	const rule = ruleCheck();
	const entries = entriesCheck(scope, reinstall);
	const trials = await require_cli.withScratch(async (home) => {
		require_cli.writeWithFolders((0, node_path.join)(new HookState(home).folder, "node"), `${notedNode(state) ?? ""}\n`);
		return entries.state === "ok" ? HOOK_EVENTS.map((event) => trialCall(scope, event, home, reinstall)) : [];
	});
	const level = rule.state === "ok" ? `new conversations start at ${state.defaultLevel()}` : "fixed by the rule file";
	const question = "only the model can prove it. In a new conversation ask: \"Quote the line that starts with Proffer guidance level.\"";
	return [
		rule,
		nodeCheck(state, reinstall),
		entries,
		...trials,
		{
			name: "level",
			state: "ok",
			found: level
		},
		{
			name: "delivery",
			state: "ok",
			found: question
		}
	];
}
const command = {
	usage: "hooks install|uninstall|status [--project] | hooks rule [--level LEVEL]",
	about: "Manages the Cursor editor hooks that deliver a guidance level. `rule` writes the file that fixes one level for a project instead.",
	takes: 1,
	flags: {
		project: { about: "Use this project's .cursor/hooks.json, not your own." },
		level: {
			value: "LEVEL",
			about: `For rule, its level; for install, your starting level. Default: ${require_guidance.DEFAULT_LEVEL}.`
		},
		json: { about: "For status: print the checks as JSON." }
	},
	async run({ flags, words }) {
		const action = require_cli.chosen(words[0], "action", [
			"install",
			"uninstall",
			"status",
			"rule"
		]);
		const level = require_cli.parseChoice(flags.level ?? "full", require_guidance.LEVELS);
		if (!level) throw new require_cli.UserError(`There is no level ${JSON.stringify(flags.level)}.`, `Use one of ${require_guidance.LEVELS.join(", ")}.`);
		const scope = new Scope(require_cli.isOn(flags.project));
		if (action === "status") {
			const onlyInProject = !(0, node_fs.existsSync)(scope.programFolder) && (0, node_fs.existsSync)(new Scope(true).programFolder);
			return require_cli.printChecks(await diagnoseHooks(onlyInProject ? new Scope(true) : scope), require_cli.isOn(flags.json), 1);
		}
		if (action === "uninstall") require_cli.print(uninstallHooks(scope) ? `Removed Proffer's hooks from ${scope.hooksPath}\n` : `${scope.hooksPath} has no hooks of Proffer's.\n`);
		else if (action === "rule") require_cli.print(`Wrote ${writeRuleFile(level)}\nCommit it. While it exists, it is the guidance in the editor and in runs.\n`);
		else {
			installHooks(scope);
			if (flags.level) new HookState((0, node_os.homedir)()).saveDefault(level);
			require_cli.print(`Registered the hooks in ${scope.hooksPath}\nStart a new conversation. /proffer shows the level, and /proffer ${require_guidance.LEVELS.join("|")} switches it.\n`);
		}
		return 0;
	}
};
exports.command = command;
