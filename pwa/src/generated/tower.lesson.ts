// Written by `make generate` from the Python core. Do not edit.

import type { Script } from "./lesson";

export type StepId = "goal" | "climb" | "knock" | "knocked" | "pair" | "safe" | "rampage" | "rampaged" | "home" | "won";

// not a message
export const script: Script = {"bots":1,"recalled_moves":8,"steps":[
{"id":"goal","others":[],"answers":[],"position":{"number":1,"turn":0,"view":{"seat":0,"turn":0,"hand":["1","2","3"],"climbers":[[0,0,0,0],[0,0,0,0]],"safe":[[],[]],"deck":54,"last":null,"options":[
 {"move":["climb",1,0],"card":"1","moved":[{"seat":0,"start":0,"end":1}],"knocked":[]},
 {"move":["climb",2,0],"card":"2","moved":[{"seat":0,"start":0,"end":2}],"knocked":[]},
 {"move":["climb",3,0],"card":"3","moved":[{"seat":0,"start":0,"end":3}],"knocked":[]}]},"moves":[["climb",1,0],["climb",2,0],["climb",3,0]],"awaited":[0]}},
{"id":"climb","others":[],"answers":[
 {"move":["climb",3,0],"frame":{"number":1,"turn":0,"view":{"seat":0,"turn":1,"hand":["1","2","4"],"climbers":[[0,0,0,3],[0,0,0,0]],"safe":[[],[]],"deck":53,"last":{"type":"played","seat":0,"card":"3","moved":[{"seat":0,"start":0,"end":3}],"knocked":[]},"options":[]},"events":[{"type":"played","seat":0,"card":"3","moved":[{"seat":0,"start":0,"end":3}],"knocked":[]}],"awaited":[1]}}]},
{"id":"knock","others":[{"number":1,"turn":0,"view":{"seat":0,"turn":0,"hand":["1","2","4"],"climbers":[[0,0,0,3],[0,0,0,7]],"safe":[[],[]],"deck":52,"last":{"type":"played","seat":1,"card":"7","moved":[{"seat":1,"start":0,"end":7}],"knocked":[]},"options":[
 {"move":["climb",1,0],"card":"1","moved":[{"seat":0,"start":0,"end":1}],"knocked":[]},
 {"move":["climb",1,3],"card":"1","moved":[{"seat":0,"start":3,"end":4}],"knocked":[]},
 {"move":["climb",2,0],"card":"2","moved":[{"seat":0,"start":0,"end":2}],"knocked":[]},
 {"move":["climb",2,3],"card":"2","moved":[{"seat":0,"start":3,"end":5}],"knocked":[]},
 {"move":["climb",4,0],"card":"4","moved":[{"seat":0,"start":0,"end":4}],"knocked":[]},
 {"move":["climb",4,3],"card":"4","moved":[{"seat":0,"start":3,"end":7}],"knocked":[{"seat":1,"start":7,"end":0}]}]},"moves":[["climb",1,0],["climb",1,3],["climb",2,0],["climb",2,3],["climb",4,0],["climb",4,3]],"events":[{"type":"played","seat":1,"card":"7","moved":[{"seat":1,"start":0,"end":7}],"knocked":[]}],"awaited":[0]}],"answers":[
 {"move":["climb",4,3],"frame":{"number":1,"turn":0,"view":{"seat":0,"turn":1,"hand":["1","2","7"],"climbers":[[0,0,0,7],[0,0,0,0]],"safe":[[],[]],"deck":51,"last":{"type":"played","seat":0,"card":"4","moved":[{"seat":0,"start":3,"end":7}],"knocked":[{"seat":1,"start":7,"end":0}]},"options":[]},"events":[{"type":"played","seat":0,"card":"4","moved":[{"seat":0,"start":3,"end":7}],"knocked":[{"seat":1,"start":7,"end":0}]}],"awaited":[1]}}]},
{"id":"knocked","others":[],"answers":[]},
{"id":"pair","others":[{"number":1,"turn":0,"view":{"seat":0,"turn":0,"hand":["1","2","7"],"climbers":[[0,0,0,7],[0,0,0,2]],"safe":[[],[]],"deck":50,"last":{"type":"played","seat":1,"card":"2","moved":[{"seat":1,"start":0,"end":2}],"knocked":[]},"options":[
 {"move":["climb",1,0],"card":"1","moved":[{"seat":0,"start":0,"end":1}],"knocked":[]},
 {"move":["climb",1,7],"card":"1","moved":[{"seat":0,"start":7,"end":8}],"knocked":[]},
 {"move":["climb",2,0],"card":"2","moved":[{"seat":0,"start":0,"end":2}],"knocked":[{"seat":1,"start":2,"end":0}]},
 {"move":["climb",2,7],"card":"2","moved":[{"seat":0,"start":7,"end":9}],"knocked":[]},
 {"move":["climb",7,0],"card":"7","moved":[{"seat":0,"start":0,"end":7}],"knocked":[]},
 {"move":["climb",7,7],"card":"7","moved":[{"seat":0,"start":7,"end":14}],"knocked":[]}]},"moves":[["climb",1,0],["climb",1,7],["climb",2,0],["climb",2,7],["climb",7,0],["climb",7,7]],"events":[{"type":"played","seat":1,"card":"2","moved":[{"seat":1,"start":0,"end":2}],"knocked":[]}],"awaited":[0]}],"answers":[
 {"move":["climb",7,0],"frame":{"number":1,"turn":0,"view":{"seat":0,"turn":1,"hand":["1","2","2"],"climbers":[[0,0,7,7],[0,0,0,2]],"safe":[[7],[]],"deck":49,"last":{"type":"played","seat":0,"card":"7","moved":[{"seat":0,"start":0,"end":7}],"knocked":[]},"options":[]},"events":[{"type":"played","seat":0,"card":"7","moved":[{"seat":0,"start":0,"end":7}],"knocked":[]}],"awaited":[1]}}]},
{"id":"safe","others":[{"number":1,"turn":0,"view":{"seat":0,"turn":0,"hand":["1","2","2"],"climbers":[[0,0,7,7],[0,0,0,7]],"safe":[[7],[]],"deck":48,"last":{"type":"played","seat":1,"card":"5","moved":[{"seat":1,"start":2,"end":7}],"knocked":[]},"options":[
 {"move":["climb",1,0],"card":"1","moved":[{"seat":0,"start":0,"end":1}],"knocked":[]},
 {"move":["climb",1,7],"card":"1","moved":[{"seat":0,"start":7,"end":8}],"knocked":[]},
 {"move":["climb",2,0],"card":"2","moved":[{"seat":0,"start":0,"end":2}],"knocked":[]},
 {"move":["climb",2,7],"card":"2","moved":[{"seat":0,"start":7,"end":9}],"knocked":[]}]},"moves":[["climb",1,0],["climb",1,7],["climb",2,0],["climb",2,7]],"events":[{"type":"played","seat":1,"card":"5","moved":[{"seat":1,"start":2,"end":7}],"knocked":[]}],"awaited":[0]}],"answers":[]},
{"id":"rampage","others":[],"answers":[
 {"move":["rampage",2],"frame":{"number":2,"turn":0,"view":{"seat":0,"turn":1,"hand":["1","8","swap"],"climbers":[[0,7,16,16],[0,0,0,0]],"safe":[[],[]],"deck":53,"last":{"type":"played","seat":0,"card":"rampage","moved":[{"seat":0,"start":2,"end":7}],"knocked":[{"seat":1,"start":3,"end":0},{"seat":1,"start":5,"end":0},{"seat":1,"start":6,"end":0}]},"options":[]},"events":[{"type":"played","seat":0,"card":"rampage","moved":[{"seat":0,"start":2,"end":7}],"knocked":[{"seat":1,"start":3,"end":0},{"seat":1,"start":5,"end":0},{"seat":1,"start":6,"end":0}]}],"awaited":[1]}}],"position":{"number":2,"turn":0,"view":{"seat":0,"turn":0,"hand":["1","8","rampage"],"climbers":[[0,2,16,16],[0,3,5,6]],"safe":[[],[]],"deck":54,"last":null,"options":[
 {"move":["climb",1,0],"card":"1","moved":[{"seat":0,"start":0,"end":1}],"knocked":[]},
 {"move":["climb",1,2],"card":"1","moved":[{"seat":0,"start":2,"end":3}],"knocked":[{"seat":1,"start":3,"end":0}]},
 {"move":["climb",8,0],"card":"8","moved":[{"seat":0,"start":0,"end":8}],"knocked":[]},
 {"move":["climb",8,2],"card":"8","moved":[{"seat":0,"start":2,"end":10}],"knocked":[]},
 {"move":["rampage",0],"card":"rampage","moved":[{"seat":0,"start":0,"end":5}],"knocked":[{"seat":1,"start":3,"end":0},{"seat":1,"start":5,"end":0}]},
 {"move":["rampage",2],"card":"rampage","moved":[{"seat":0,"start":2,"end":7}],"knocked":[{"seat":1,"start":3,"end":0},{"seat":1,"start":5,"end":0},{"seat":1,"start":6,"end":0}]}]},"moves":[["climb",1,0],["climb",1,2],["climb",8,0],["climb",8,2],["rampage",0],["rampage",2]],"awaited":[0]}},
{"id":"rampaged","others":[],"answers":[]},
{"id":"home","others":[],"answers":[
 {"move":["climb",3,13],"frame":{"number":3,"turn":0,"view":{"seat":0,"turn":null,"hand":["2","6"],"climbers":[[16,16,16,16],[4,11,16,16]],"safe":[[],[]],"deck":54,"last":{"type":"played","seat":0,"card":"3","moved":[{"seat":0,"start":13,"end":16}],"knocked":[]},"options":[]},"events":[{"type":"played","seat":0,"card":"3","moved":[{"seat":0,"start":13,"end":16}],"knocked":[]},{"type":"ended","winner":0}],"outcome":{"winners":[0]}}}],"position":{"number":3,"turn":0,"view":{"seat":0,"turn":0,"hand":["2","3","6"],"climbers":[[13,16,16,16],[4,11,16,16]],"safe":[[],[]],"deck":54,"last":null,"options":[
 {"move":["climb",2,13],"card":"2","moved":[{"seat":0,"start":13,"end":15}],"knocked":[]},
 {"move":["climb",3,13],"card":"3","moved":[{"seat":0,"start":13,"end":16}],"knocked":[]}]},"moves":[["climb",2,13],["climb",3,13]],"awaited":[0]}},
{"id":"won","others":[],"answers":[]}]};
