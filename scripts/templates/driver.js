// Runs the solution.js that is its argument on standard input, for a case that is not JSON.
const fs = require('fs');
const vm = require('vm');

// This context proves that the file needs nothing else of Node.
const file = vm.createContext({ Buffer });
vm.runInContext(fs.readFileSync(process.argv[2], 'utf8'), file);
console.log(file.runRust(fs.readFileSync(0, 'utf8')));
