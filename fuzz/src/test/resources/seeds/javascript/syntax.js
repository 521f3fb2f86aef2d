const {a, b: [c]} = require("./a");
switch (a) { case 1: do { new A(...c).then(function* () { yield `${a}` }) } while (a / 2); default: try { x = a ? {[c]: 1} : String.fromCharCode(65) } catch {} }
