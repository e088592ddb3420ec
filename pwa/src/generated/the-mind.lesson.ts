// Written by `make generate` from the Python core. Do not edit.

import type { Script } from "./lesson";

export type StepId = "goal" | "silence" | "wait" | "waitMore" | "now" | "cleared" | "lowest" | "unsure" | "mistake" | "shuriken" | "thrown" | "end";

// not a message
export const script: Script = {"bots":2,"recalled_moves":8,"steps":[
{"id":"goal","others":[],"answers":[],"position":{"number":1,"turn":0,"view":{"seat":0,"phase":"ready","level":1,"levels":10,"lives":3,"shurikens":1,"hand":[],"cards":[0,0,0],"pile":[],"next_reward":[2,"shuriken"],"ready":[1,2]},"moves":[["ready"]],"awaited":[0]}},
{"id":"silence","others":[],"answers":[
 {"move":["ready"],"frame":{"number":1,"turn":0,"view":{"seat":0,"phase":"playing","level":1,"levels":10,"lives":3,"shurikens":1,"hand":[82],"cards":[1,1,1],"pile":[],"next_reward":[2,"shuriken"]},"moves":[["play",82],["propose"],["pause"]],"events":[{"type":"dealt","level":1}]}}]},
{"id":"wait","others":[],"answers":[]},
{"id":"waitMore","others":[{"number":1,"turn":0,"view":{"seat":0,"phase":"playing","level":1,"levels":10,"lives":3,"shurikens":1,"hand":[82],"cards":[1,0,1],"pile":[[1,17]],"next_reward":[2,"shuriken"]},"moves":[["play",82],["propose"],["pause"]],"events":[{"type":"played","seat":1,"card":17}]}],"answers":[]},
{"id":"now","others":[{"number":1,"turn":0,"view":{"seat":0,"phase":"playing","level":1,"levels":10,"lives":3,"shurikens":1,"hand":[82],"cards":[1,0,0],"pile":[[1,17],[2,55]],"next_reward":[2,"shuriken"]},"moves":[["play",82],["propose"],["pause"]],"events":[{"type":"played","seat":2,"card":55}]}],"answers":[
 {"move":["play",82],"frame":{"number":1,"turn":0,"view":{"seat":0,"phase":"ready","level":2,"levels":10,"lives":3,"shurikens":1,"hand":[],"cards":[0,0,0],"pile":[[1,17],[2,55],[0,82]],"next_reward":[2,"shuriken"]},"moves":[["ready"]],"events":[{"type":"played","seat":0,"card":82},{"type":"cleared","level":1,"reward":null}],"awaited":[0,1,2]}}]},
{"id":"cleared","others":[],"answers":[]},
{"id":"lowest","others":[],"answers":[
 {"move":["play",2],"frame":{"number":2,"turn":0,"view":{"seat":0,"phase":"playing","level":3,"levels":10,"lives":3,"shurikens":2,"hand":[34,71],"cards":[2,3,3],"pile":[[0,2]],"next_reward":[3,"life"]},"moves":[["play",34],["propose"],["pause"]],"events":[{"type":"played","seat":0,"card":2}]}}],"position":{"number":2,"turn":0,"view":{"seat":0,"phase":"playing","level":3,"levels":10,"lives":3,"shurikens":2,"hand":[2,34,71],"cards":[3,3,3],"pile":[],"next_reward":[3,"life"]},"moves":[["play",2],["propose"],["pause"]]}},
{"id":"unsure","others":[],"answers":[]},
{"id":"mistake","others":[{"number":2,"turn":0,"view":{"seat":0,"phase":"playing","level":3,"levels":10,"lives":2,"shurikens":2,"hand":[71],"cards":[1,3,2],"pile":[[0,2],[2,40]],"next_reward":[3,"life"],"face_up":[[0,34,"skipped"]],"mistakes":[{"type":"mistake","seat":2,"card":40,"skipped":[[0,34]]}]},"moves":[["play",71],["propose"],["pause"]],"events":[{"type":"played","seat":2,"card":40},{"type":"mistake","seat":2,"card":40,"skipped":[[0,34]]}]}],"answers":[]},
{"id":"shuriken","others":[],"answers":[
 {"move":["propose"],"frame":{"number":2,"turn":0,"view":{"seat":0,"phase":"playing","level":3,"levels":10,"lives":2,"shurikens":2,"hand":[71],"cards":[1,3,2],"pile":[[0,2],[2,40]],"next_reward":[3,"life"],"face_up":[[0,34,"skipped"]],"mistakes":[{"type":"mistake","seat":2,"card":40,"skipped":[[0,34]]}],"agreed":[0]},"events":[{"type":"proposed","seat":0}],"awaited":[1,2]}}]},
{"id":"thrown","others":[{"number":2,"turn":0,"view":{"seat":0,"phase":"playing","level":3,"levels":10,"lives":2,"shurikens":2,"hand":[71],"cards":[1,3,2],"pile":[[0,2],[2,40]],"next_reward":[3,"life"],"face_up":[[0,34,"skipped"]],"mistakes":[{"type":"mistake","seat":2,"card":40,"skipped":[[0,34]]}],"agreed":[0,1]},"awaited":[2]},{"number":2,"turn":0,"view":{"seat":0,"phase":"playing","level":3,"levels":10,"lives":2,"shurikens":1,"hand":[],"cards":[0,2,1],"pile":[[0,2],[2,40]],"next_reward":[3,"life"],"face_up":[[0,34,"skipped"],[0,71,"thrown"],[1,45,"thrown"],[2,66,"thrown"]],"mistakes":[{"type":"mistake","seat":2,"card":40,"skipped":[[0,34]]}]},"moves":[["propose"],["pause"]],"events":[{"type":"thrown","cards":[[0,71],[1,45],[2,66]]}]}],"answers":[]},
{"id":"end","others":[],"answers":[]}]};
