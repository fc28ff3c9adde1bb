/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var an="button, a, summary, label, input, select, textarea",Va="select, textarea, input:not([type=checkbox], [type=file])",sn=({x:e,y:t})=>document.elementsFromPoint(e,t).find(o=>o.matches(an));function rn(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,o,n;function a(){clearTimeout(o),o=setTimeout(()=>e.remove(),350)}function s(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),a()}function r({target:d,detail:p,clientX:m,clientY:$}){let h=p===0,_=d===e?i({x:m,y:$}):d.closest(an);h||!_||_.matches(Va)||(t={x:m,y:$,control:_,under:_,words:_.textContent},clearTimeout(n),n=setTimeout(()=>t=null,3e3),s(),d===e&&_.click())}let i=d=>t?.control.matches("[data-repeats]")&&sn(d)===t.control&&t.control;function c(){if(!t)return;let d=sn(t),p=d?.textContent;d===t.under&&p===t.words||(Object.assign(t,{under:d,words:p}),(d||e.isConnected)&&s())}addEventListener("click",r,{capture:!0}),addEventListener("pointerdown",({target:d})=>d===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(o)),e.addEventListener("mousedown",d=>d.preventDefault());for(let d of["pointerup","pointercancel"])addEventListener(d,a);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(c).observe(document.body,u)}var cn=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var r=t[s++],i=t[s]?(t[0]|=r?1:2,o[t[s++]]):t[++s];r===3?n[0]=i:r===4?n[1]=Object.assign(n[1]||{},i):r===5?(n[1]=n[1]||{})[t[++s]]=i:r===6?n[1][t[++s]]+=i+"":r?(a=e.apply(i,cn(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},ln=new Map;function un(e){var t=ln.get(this);return t||(t=new Map,ln.set(this,t)),(t=cn(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,r="",i="",c=[0],u=function(m){s===1&&(m||(r=r.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,m,r):s===3&&(m||r)?(c.push(3,m,r),s=2):s===2&&r==="..."&&m?c.push(4,m,0):s===2&&r&&!m?c.push(5,0,!0,r):s>=5&&((r||!m&&s===5)&&(c.push(s,0,r,a),s=6),m&&(c.push(s,m,0,a),s=6)),r=""},d=0;d<o.length;d++){d&&(s===1&&u(),u(d));for(var p=0;p<o[d].length;p++)n=o[d][p],s===1?n==="<"?(u(),c=[c],s=3):r+=n:s===4?r==="--"&&n===">"?(s=1,r=""):r=n+r[0]:i?n===i?i="":r+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=r,r=""):n==="/"&&(s<5||o[d][p+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):r+=n),s===3&&r==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var ct,M,fn,Ka,le,mn,hn,_n,eo,nt,Le,bn,no,to,oo,Ya,rt={},lt=[],za=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ut=Array.isArray;function oe(e,t){for(var o in t)e[o]=t[o];return e}function so(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function ao(e,t,o){var n,a,s,r={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:r[s]=t[s];if(arguments.length>2&&(r.children=arguments.length>3?ct.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)r[s]===void 0&&(r[s]=e.defaultProps[s]);return st(e,r,n,a,null)}function st(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++fn,__i:-1,__u:0};return a==null&&M.vnode!=null&&M.vnode(s),s}function mt(e){return e.children}function at(e,t){this.props=e,this.context=t}function $e(e,t){if(t==null)return e.__?$e(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?$e(e):null}function Ja(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=oe({},t);s.__v=t.__v+1,M.vnode&&M.vnode(s),ro(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??$e(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,xn(n,s,a),t.__e=t.__=null,s.__e!=o&&gn(s)}}function gn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),gn(e)}function dn(e){(!e.__d&&(e.__d=!0)&&le.push(e)&&!it.__r++||mn!=M.debounceRendering)&&((mn=M.debounceRendering)||hn)(it)}function it(){try{for(var e,t=1;le.length;)le.length>t&&le.sort(_n),e=le.shift(),t=le.length,Ja(e)}finally{le.length=it.__r=0}}function vn(e,t,o,n,a,s,r,i,c,u,d){var p,m,$,h,_,v,k=n&&n.__k||lt,b=t.length;for(c=Xa(o,t,k,c,b),p=0;p<b;p++)($=o.__k[p])!=null&&(m=$.__i!=-1&&k[$.__i]||rt,$.__i=p,v=ro(e,$,m,a,s,r,i,c,u,d),h=$.__e,$.ref&&m.ref!=$.ref&&(m.ref&&lo(m.ref,null,$),d.push($.ref,$.__c||h,$)),_==null&&h!=null&&(_=h),4&$.__u?(c=yn($,c,e),m.__e&&(m.__e=null)):typeof $.type=="function"&&v!==void 0?c=v:h&&(c=h.nextSibling),$.__u&=-7);return o.__e=_,c}function Xa(e,t,o,n,a){var s,r,i,c,u,d=o.length,p=d,m=0;for(e.__k=new Array(a),s=0;s<a;s++)(r=t[s])!=null&&typeof r!="boolean"&&typeof r!="function"?(typeof r=="string"||typeof r=="number"||typeof r=="bigint"||r.constructor==String?r=e.__k[s]=st(null,r,null,null,null):ut(r)?r=e.__k[s]=st(mt,{children:r},null,null,null):r.constructor===void 0&&r.__b>0?r=e.__k[s]=st(r.type,r.props,r.key,r.ref?r.ref:null,r.__v):e.__k[s]=r,c=s+m,r.__=e,r.__b=e.__b+1,i=null,(u=r.__i=Za(r,o,c,p))!=-1&&(p--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>d?m--:a<d&&m++),typeof r.type!="function"&&(r.__u|=4)):u!=c&&(u==c-1?m--:u==c+1?m++:(u>c?m--:m++,r.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<d;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=$e(i)),Sn(i,i));return n}function yn(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=yn(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=$e(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Za(e,t,o,n){var a,s,r,i=e.key,c=e.type,u=t[o],d=u!=null&&(2&u.__u)==0;if(u===null&&i==null||d&&i==u.key&&c==u.type)return o;if(n>(d?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[r=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return r}return-1}function pn(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||za.test(t)?o:o+"px"}function ot(e,t,o,n,a){var s,r;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||pn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||pn(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(bn,"$1")),r=t.toLowerCase(),t=r in e||t=="onFocusOut"||t=="onFocusIn"?r.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[Le]=n[Le]:(o[Le]=no,e.addEventListener(t,s?oo:to,s)):e.removeEventListener(t,s?oo:to,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function $n(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[nt]==null)t[nt]=no++;else if(t[nt]<o[Le])return;return o(M.event?M.event(t):t)}}}function ro(e,t,o,n,a,s,r,i,c,u){var d,p,m,$,h,_,v,k,b,T,W,G,re,tt,te,_e,Q=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(d=M.__b)&&d(t);e:if(typeof Q=="function"){p=r.length;try{if(b=t.props,T=Q.prototype&&Q.prototype.render,W=(d=Q.contextType)&&n[d.__c],G=d?W?W.props.value:d.__:n,o.__c?k=(m=t.__c=o.__c).__=m.__E:(T?t.__c=m=new Q(b,G):(t.__c=m=new at(b,G),m.constructor=Q,m.render=er),W&&W.sub(m),m.state||(m.state={}),m.__n=n,$=m.__d=!0,m.__h=[],m._sb=[]),T&&m.__s==null&&(m.__s=m.state),T&&Q.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=oe({},m.__s)),oe(m.__s,Q.getDerivedStateFromProps(b,m.__s))),h=m.props,_=m.state,m.__v=t,$)T&&Q.getDerivedStateFromProps==null&&m.componentWillMount!=null&&m.componentWillMount(),T&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(T&&Q.getDerivedStateFromProps==null&&b!==h&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(b,G),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(b,m.__s,G)===!1){t.__v!=o.__v&&(m.props=b,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(q){q&&(q.__=t)}),lt.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&r.push(m),i=$e(o);break e}m.componentWillUpdate!=null&&m.componentWillUpdate(b,m.__s,G),T&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(h,_,v)})}if(m.context=G,m.props=b,m.__P=e,m.__e=!1,re=M.__r,tt=0,T)m.state=m.__s,m.__d=!1,re&&re(t),d=m.render(m.props,m.state,m.context),lt.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,re&&re(t),d=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++tt<25);m.state=m.__s,m.getChildContext!=null&&(n=oe(oe({},n),m.getChildContext())),T&&!$&&m.getSnapshotBeforeUpdate!=null&&(v=m.getSnapshotBeforeUpdate(h,_)),te=d!=null&&d.type===mt&&d.key==null?kn(d.props.children):d,i=vn(e,ut(te)?te:[te],t,o,n,a,s,r,i,c,u),m.base=t.__e,t.__u&=-161,m.__h.length&&r.push(m),k&&(m.__E=m.__=null)}catch(q){if(r.length=p,t.__v=null,c||s!=null){if(q.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(_e=s.length;_e--;)so(s[_e])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),q.then||wn(t),M.__e(q,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=Qa(o.__e,t,o,n,a,s,r,c,u);return(d=M.diffed)&&d(t),128&t.__u?void 0:i}function wn(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(wn))}function xn(e,t,o){for(var n=0;n<o.length;n++)lo(o[n],o[++n],o[++n]);M.__c&&M.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){M.__e(s,a.__v)}})}function kn(e){return typeof e!="object"||e==null||e.__b>0?e:ut(e)?e.map(kn):e.constructor!==void 0?null:oe({},e)}function Qa(e,t,o,n,a,s,r,i,c){var u,d,p,m,$,h,_,v=o.props||rt,k=t.props,b=t.type;if(b=="svg"?a="http://www.w3.org/2000/svg":b=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!b&&(b?$.localName==b:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(b==null)return document.createTextNode(k);e=document.createElementNS(a,b,k.is&&k),i&&(M.__m&&M.__m(t,s),i=!1),s=null}if(b==null)v===k||i&&e.data==k||(e.data=k);else{if(s=b=="textarea"&&k.defaultValue!=null?null:s&&ct.call(e.childNodes),!i&&s!=null)for(v={},u=0;u<e.attributes.length;u++)v[($=e.attributes[u]).name]=$.value;for(u in v)$=v[u],u=="dangerouslySetInnerHTML"?p=$:u=="children"||u in k||u=="value"&&"defaultValue"in k||u=="checked"&&"defaultChecked"in k||ot(e,u,null,$,a);for(u in k)$=k[u],u=="children"?m=$:u=="dangerouslySetInnerHTML"?d=$:u=="value"?h=$:u=="checked"?_=$:i&&typeof $!="function"||v[u]===$||ot(e,u,$,v[u],a);if(d)i||p&&(d.__html==p.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[];else if(p&&(e.innerHTML=""),vn(t.type=="template"?e.content:e,ut(m)?m:[m],t,o,n,b=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,r,s?s[0]:o.__k&&$e(o,0),i,c),s!=null)for(u=s.length;u--;)so(s[u]);i&&b!="textarea"||(u="value",b=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||b=="progress"&&!h||b=="option"&&h!=v[u])&&ot(e,u,h,v[u],a),u="checked",_!=null&&_!=e[u]&&ot(e,u,_,v[u],a))}return e}function lo(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){M.__e(a,o)}}function Sn(e,t,o){var n,a;if(M.unmount&&M.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||lo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){M.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&Sn(n[a],t,o||typeof e.type!="function");o||so(e.__e),e.__c=e.__=e.__e=void 0}function er(e,t,o){return this.constructor(e,o)}function Cn(e,t,o){var n,a,s,r;t==document&&(t=document.documentElement),M.__&&M.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],r=[],ro(t,e=(!n&&o||t).__k=ao(mt,null,[e]),a||rt,rt,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?ct.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,r),xn(s,e,r),e.props.children=null}ct=lt.slice,M={__e:function(e,t,o,n){for(var a,s,r;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),r=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),r=a.__d),r)return a.__E=a}catch(i){e=i}throw e}},fn=0,Ka=function(e){return e!=null&&e.constructor===void 0},at.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=oe({},this.state),typeof e=="function"&&(e=e(oe({},o),this.props)),e&&oe(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),dn(this))},at.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),dn(this))},at.prototype.render=mt,le=[],hn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,_n=function(e,t){return e.__v.__b-t.__v.__b},it.__r=0,eo=Math.random().toString(8),nt="__d"+eo,Le="__a"+eo,bn=/(PointerCapture)$|Capture$/i,no=0,to=$n(!1),oo=$n(!0),Ya=0;var ie,L,io,Tn,pt=0,Ln=[],D=M,En=D.__b,An=D.__r,On=D.diffed,Mn=D.__c,Nn=D.unmount,Rn=D.__;function be(e,t){D.__h&&D.__h(L,e,pt||t),pt=0;var o=L.__H||(L.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function g(e){return pt=1,tr(In,e)}function tr(e,t,o){var n=be(ie++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):In(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=L,!L.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var d=!1,p=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){d=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(p=!0)}}),s){var m=s.call(this,i,c,u);return d?m||p:m}return!d||p};L.__f=!0;var s=L.shouldComponentUpdate,r=L.componentWillUpdate;L.componentWillUpdate=function(i,c,u){if(this.__e){var d=s;s=void 0,a(i,c,u),s=d}r&&r.call(this,i,c,u)},L.shouldComponentUpdate=a}return n.__N||n.__}function C(e,t){var o=be(ie++,3);!D.__s&&uo(o.__H,t)&&(o.__=e,o.u=t,L.__H.__h.push(o))}function $t(e,t){var o=be(ie++,4);!D.__s&&uo(o.__H,t)&&(o.__=e,o.u=t,L.__h.push(o))}function S(e){return pt=5,ne(function(){return{current:e}},[])}function ne(e,t){var o=be(ie++,7);return uo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Bn(e){var t=be(ie++,10),o=g();return t.__=e,L.componentDidCatch||(L.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ge(){var e=be(ie++,11);if(!e.__){for(var t=L.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function or(){for(var e;e=Ln.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(dt),t.__h.some(co),t.__h=[]}catch(o){t.__h=[],D.__e(o,e.__v)}}}D.__b=function(e){L=null,En&&En(e)},D.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Rn&&Rn(e,t)},D.__r=function(e){An&&An(e),ie=0;var t=(L=e.__c).__H;t&&(io===L?(t.__h=[],L.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(dt),t.__h.some(co),t.__h=[],ie=0)),io=L},D.diffed=function(e){On&&On(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Ln.push(t)!==1&&Tn===D.requestAnimationFrame||((Tn=D.requestAnimationFrame)||nr)(or)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),io=L=null},D.__c=function(e,t){t.some(function(o){try{o.__h.some(dt),o.__h=o.__h.filter(function(n){return!n.__||co(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],D.__e(n,o.__v)}}),Mn&&Mn(e,t)},D.unmount=function(e){Nn&&Nn(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{dt(n)}catch(a){t=a}}),o.__H=void 0,t&&D.__e(t,o.__v))};var Pn=typeof requestAnimationFrame=="function";function nr(e){var t,o=function(){clearTimeout(n),Pn&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Pn&&(t=requestAnimationFrame(o))}function dt(e){var t=L,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),L=t}function co(e){var t=L;e.__c=e.__(),L=t}function uo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function In(e,t){return typeof t=="function"?t(e):t}var l=un.bind(ao);var U=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,se=(e,t,o=`${t}s`)=>e?U(e,t,o):`No ${o}`,K=e=>se(e,"die","dice"),mo=e=>U(e,"bonus die","bonus dice");var sr={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},Be=e=>`${Math.round(e*100)}%`,Ie=e=>e==="success"||e==="critical";var ft=(e,t)=>e.players.find(({player:o})=>o===t),Fe=(e,{player:t,move:o})=>`${ft(e,t).name} ${sr[o]}`;function De({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Fn(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${ft(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${se(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function ht({bet:e,bet_result:t,afloat:o,sunk:n}){return`Bet ${e}${t?`, ${t}`:""} \xB7 ${n?`sank after ${o}`:`${o} afloat`}`}function _t(e){return e?`Overflow. ${`The water is ${Be(e.water)} of the way to the rim, and the Boat ${Be(e.boat)} of the way to sinking.`} ${De(e)}`.trim():"Overflow. No game yet."}var bt=e=>e[0].toUpperCase()+e.slice(1),Dn=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),gt=e=>e.mode==="overflow"?_t(e.overflow):Dn([e.label,e.detail,K(e.dice),e.paused&&"Paused"]),ar=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,Un=e=>Dn(e.news.items.filter(t=>!ar(t,e)).map(t=>t.text));var vt=new Map,Ue=null;function Wn({campaign_id:e,campaign:t,campaigns:o}){Ue=Object.assign(vt.get(e)??{waiting:new Map},{name:t}),vt.set(e,Ue);for(let[n,a]of vt)o.includes(a.name)||vt.delete(n)}function ce(e,t){let[o,n]=ne(()=>[Ue,Ue?.waiting.get(e)??{value:t}],[]),[,a]=g();$t(()=>(o?.waiting.delete(e),()=>e&&o!==Ue&&o?.waiting.set(e,n)),[]);function s(r){n.value=r instanceof Function?r(n.value):r,a({})}return[n.value,s]}function N(e,t){let[o,n]=ce(t,{}),a={...e,...o};return{values:a,edits:o,edited:Object.keys(o).length>0,bind:s=>({value:a[s],onInput:({target:{value:r}})=>n(i=>({...i,[s]:r}))}),forget:()=>n(s=>Object.fromEntries(Object.entries(s).filter(([r,i])=>o[r]!==i)))}}function fe(e,t,o){let[n,a]=ce(o,[]),s=(r,i)=>r.some(c=>t(c)===t(i));return[...e,...n.filter(r=>!s(e,r))].map(r=>({key:t(r),item:r,gone:!s(e,r),editing:s(n,r),edit:()=>a(i=>[...i,r]),close:()=>a(i=>i.filter(c=>t(c)!==t(r)))}))}var yt=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},jn=e=>e instanceof Blob||typeof e=="string";function rr(e,t){return e===void 0?{}:jn(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function ve(e,t,o,n=jn(o)?12e4:8e3,a={}){let s,r;try{let d=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:d,...rr(o,a)});let p=await s.text();r=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new yt(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return r;let{code:i="failed",message:c=`The box answered ${s.status}.`,plain:u}=r?.error??{};throw new yt(s.status,i,u??c)}var Y=e=>ve("GET",e),We=e=>ve("GET",e,void 0,12e4),wt=(e,t)=>ve("PUT",e,t),z=(e,t)=>ve("POST",e,t),ue=e=>ve("DELETE",e);function qn(e,t={},o=8e3,n={}){return ve("POST","/api/commands",{request_id:ae(),...t,type:e},o,n)}function ae(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Hn="Pair a phone";var Gn={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},Vn=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Kn=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],Yn={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},po=[178,196,200],zn=[[58,64,66],[27,30,32]];var ye=6,$o={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},je={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},qe={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},Jn={minutes:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],hours:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],days:[{name:"A day",minutes:1440,cost:"1 die"},{name:"A week",minutes:8640,cost:"one roll"}],delve:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],daily:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}]};var fo={minutes:1,hours:60,days:1440,weeks:8640};var xt=["conflict","scene","subplot","adventure"],kt=["1d8+1d12","2d10"],we={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},Xn={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},Zn={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},He={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},Qn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},es=["tapered","straight","round"];var ts={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},os=32e6,ns=64e6,ho=5242880,A=80,St={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6},headline:{maxlength:40}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3},headline:{maxlength:40}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},mark_seen:{effects:{max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_days:{count:{min:1,max:30}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_preset:{name:{maxlength:80},amount:{min:1,max:999}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_note:{text:{maxlength:1e3}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var ss="That is blank. Type something that can be seen.",lr=/[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;function ir(e){let[t,o]=g([]),n=[...new Set(e.normalize().replace(/[ -~]/g,""))].slice(0,A).join("");return C(()=>{if(!n)return;let a=!0;return Y(`/api/screen/undrawable?${new URLSearchParams({text:n})}`).then(({characters:s})=>a&&o(s),()=>{}),()=>a=!1},[n]),t.filter(a=>n.includes(a))}function y({label:e,hint:t,class:o="",children:n}){let a=S(),[s,r]=g(""),[i,c]=g(!1);$t(()=>{let d=a.current.control;if(d?.type!=="text")return;let p=d.required?d.value:d.value.trim(),m=p!==""&&!lr.test(p);d.setCustomValidity(m?ss:""),c(m),r(m?"":p)});let u=ir(s);return l`<label ref=${a} class="field ${o}">
    <span>${e}</span>${n}${t&&l`<small>${t}</small>`}
    ${i&&l`<small class="error" role="alert">${ss}</small>`}
    ${u.length>0&&l`<small role="status">The box's screen cannot draw ${u.join(" ")}, and shows an empty box instead.</small>`}
  </label>`}var cr=4e3,ur=50,as=()=>{},B=e=>as({message:e});function rs(){let[e,t]=g(null);return as=t,C(()=>{if(!e)return;let o=setTimeout(()=>t(null),cr+ur*e.message.length);return()=>clearTimeout(o)},[e]),l`<div class="toasts" role="status">${e&&l`<p class="toast">${e.message}</p>`}</div>`}function w({title:e,aside:t,class:o="",children:n}){let a=ge();return l`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}function E({onSubmit:e,class:t="stack",children:o,...n}){let a=S(!1);async function s(r){if(r.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return l`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>l`<button type="button" class="button ${e}" ...${o}>${t}</button>`;function Ge({question:e,yes:t,onYes:o,onClose:n}){let a=S(),s=ge();C(()=>a.current.showModal(),[]);let r=()=>a.current.close();return l`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${r}>Cancel<//>
      <${f} class="primary" onClick=${()=>(r(),o())}>${t}<//>
    </div>
  </dialog>`}function O({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[r,i]=g(!1);return l`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${r&&l`<${Ge} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function J({label:e,options:t,value:o,onChoose:n}){let a=ge();return l`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,r])=>l`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${r}<//>`)}
    </div>
  </div>`}var V=({label:e,hint:t,on:o,onChange:n})=>l`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&l`<small>${t}</small>`}</span>
  </button>`,Ve=({path:e})=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function Ct(){let e=S();return C(()=>e.current?.focus(),[]),e}var mr=JSON.parse(document.getElementById("preloaded").textContent),Ke=e=>mr[e]??null,ls=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),dr=ls(document);async function is(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&ls(new DOMParser().parseFromString(e,"text/html"))!==dr&&location.reload()}var cs=250,pr=3e3,us=1500,$r=8e3,fr=2e4;function Tt(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],r=cs,i=0,c=(_,v)=>s.push(setTimeout(v,_));function u(){s.forEach(clearTimeout),s=[]}function d(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function p(){d(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(us,()=>i>1&&o("offline")),c($r,m),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),fr)),r=cs,o("live"),i>1&&is()},a.onmessage=_=>t(JSON.parse(_.data)),a.onclose=m}async function m(){d();let _=i;c(us,()=>o("offline"));let v=n&&await Y(n).then(()=>!1,k=>k.status===401);_===i&&(u(),o(v?"unpaired":"offline"),!v&&(c(r,p),r=Math.min(r*2,pr)))}let $=new AbortController,h=(_,v)=>addEventListener(_,v,{signal:$.signal});return h("visibilitychange",()=>document.hidden||p()),h("pageshow",_=>_.persisted&&p()),h("online",p),h("offline",p),h("focus",()=>a||p()),p(),{send(_){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(_)),!0)},reopen:p,close(){$.abort(),d()}}}var Et="/api/gm/live",ms="/api/gm/state",hr=1e4,_r=3e3,br=400,gr=2e3,vr="The box is out of reach, so that was not sent.",yr="The box was too slow to answer, so that was not sent.",wr="The box did not answer. See whether that happened before you try again.",xr=e=>new Promise(t=>setTimeout(t,e));async function kr(e,t,o,n){let a={request_id:ae(),...t},s=!1;for(;Date.now()<o;){try{return await qn(e,a,_r,{"Campaign-Id":n})}catch(r){if(r.status!==0)throw r}s=!0,await xr(br)}throw Object.assign(new Error(s?wr:yr),{status:0})}function Sr(e,t){let o,n=Ke(Et),a=0,s=Promise.resolve(),r=Tt(Et,{probe:ms,onStatus(d){(o!=="unpaired"||d==="live")&&t(o=d)},onMessage(d){a+=1,e(n=d)}});Ke(Et)||Y(ms).catch(d=>d.status===401&&!o&&t(o="unpaired"));function i(d,p){a!==p||JSON.stringify(d)===JSON.stringify(n)||(e(n=d),setTimeout(()=>a===p&&r.reopen(),gr))}async function c(d,p,m,$){let h=a;try{let _=await kr(d,p,m,$);return i(_.state,h),_}catch(_){return B(_.message),(_.status===0||_.status===401||_.code==="other_campaign")&&r.reopen(),null}}async function u(d,p={}){if(o==="offline")return B(vr),null;let m=Date.now()+hr,$=n.campaign_id;return s=s.then(()=>c(d,p,m,$)),s}return{send:u,reopen:r.reopen,close:r.close}}function ds(){let[e,t]=g(Ke(Et)),[o,n]=g("connecting"),a=ne(()=>Sr(t,n),[]);return C(()=>a.close,[]),{view:e,status:o,...a}}var Cr=700,Tr=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],ps=()=>Tr.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",Ye=({name:e})=>l`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function Er({code:e}){let t=S();return C(()=>t.current.focus(),[e]),l`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${Ye} name="scale" /> for a second, and let go.</li>
      <li>Tap <${Ye} name="add" /> to choose “${Hn}”.</li>
      <li>If the box shows ${e}, tap <${Ye} name="add" />.</li>
      <li>Tap <${Ye} name="scale" /> for “Yes, pair ${e}”, and then <${Ye} name="add" />.</li>
    </ol>
    <p class="muted">Another code at step 3 is another phone's: tap SCALE until you see yours.</p>`}function _o({onPaired:e}){let[t,o]=g(ps),[n,a]=g(null),[s,r]=g("");function i(u){if(u.state==="paired")return e();u.code?r(""):n&&r(`The code ${n} has lapsed. Ask again.`),a(u.code)}return C(()=>{let u=new AbortController,{signal:d}=u,p;async function m(){try{let $=await Y("/api/pairing");!d.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!d.aborted&&r("The box is not answering. Trying again\u2026")}clearTimeout(p),n&&!d.aborted&&(p=setTimeout(m,Cr))}for(let $ of["online","visibilitychange"])addEventListener($,m,{signal:d});return m(),()=>(u.abort(),clearTimeout(p))},[n]),l`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?l`<${Er} code=${n} />`:l`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${E} onSubmit=${()=>z("/api/pairing",{name:t.trim()||ps()}).then(i,u=>r(u.message))}>
            <${y} label="This device's name">
              <input value=${t} maxlength=${A} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var Ar="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",Or="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",$s=({view:e,send:t})=>l`<div class="steps">
  <${f} class="undo" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${Ve} path=${Ar} /><span>Undo <small>${e.undo}</small></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${Ve} path=${Or} />Redo
  <//>
  ${e.mode!=="overflow"&&l`<${f} class="pause ${e.paused?"primary":""}" disabled=${!!e.awaiting}
    onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>`}
</div>`;var Mr=[40,150,255],fs=[...Array(ye).keys()],hs=({mode:e,scale:t,dice:o})=>t==="daily"?Vn[o]:Yn[t??e]??Kn[o],Nr=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),bo=e=>`rgb(${e.join(" ")})`,_s=e=>e.paused?po:e.mode==="overflow"?Mr:hs(e)[0];function bs(e){let{dice:t}=e;if(e.paused)return fs.map(s=>s<t?po:zn[s%2]);let[o,n,a]=hs(e);return fs.map(s=>s<t?Nr(o,n,s/Math.max(t-1,2)):a)}var vs="600 100px Cinzel, Georgia, serif",gs=document.createElement("canvas").getContext("2d"),vo=1.1,ys=document.fonts.load(vs).catch(()=>{});function go(e){return gs.font=vs,gs.measureText(e).width/100}function Rr(e,t){let o=[];for(let n of e)o.length&&go((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function ws(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let r=t/s,i=d=>s<n/2.5&&go(d)>r?[...d]:[d],c=Rr(a.flatMap(i),r);if(c.length*s*vo<=o&&c.every(d=>go(d)<=r)||s<2)return{size:s,lines:c}}}var At=90,Ot=71,Pr=2.6;function Mt(e,t,o){let n=t*Math.PI/3+o*Pr/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var Lr=[0,1,2,3,4,5].map(e=>`M${Mt(At,e,1)}A${At} ${At} 0 0 1 ${Mt(At,e+1,-1)}L${Mt(Ot,e+1,-1)}A${Ot} ${Ot} 0 0 0 ${Mt(Ot,e,1)}Z`);function xs({text:e,name:t,y:o,width:n,height:a,largest:s}){let[r,i]=g(!1);C(()=>{ys.then(()=>i(!0))},[]);let{size:c,lines:u}=ne(()=>ws(e,n,a,s),[e,r]),d=p=>o+c*(.35+vo*(p-(u.length-1)/2));return l`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((p,m)=>l`<tspan x="0" y=${d(m).toFixed(2)}>${m?" ":""}${p}</tspan>`)}
    </text>
  `}function Br({spent:e}){let t=-43+e*2.6;return l`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function Ir({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${Br} spent=${e.dice} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function ks({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${gt(e)}
      style=${{"--tint":bo(_s(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${bs(e).map((t,o)=>l`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${Lr[o]} style=${{color:bo(t)}} />
      `)}
      <${Ir} view=${e} />
      <${xs} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${xs} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":K(e.dice)}</text>
    </svg>
  `}var Nt=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Gn[e]?.map(([t,o])=>l`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function xe({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${K(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>l`<${Nt} face=${o} />`)}
    </span>
  `}function Fr({count:e,answer:t}){let[o,n]=g([]),a=o.length===e,s=Array.from({length:e},(r,i)=>o[i]??null);return l`<div class="keypad">
      ${[1,2,3,4,5,6].map(r=>l`<button type="button" data-repeats aria-label="Face ${r}" disabled=${a}
          onClick=${()=>n(i=>[...i,r].slice(0,e))}><${Nt} face=${r} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(r=>l`<${Nt} face=${r} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function Ss({awaiting:e,send:t}){let[o,n]=g(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return l`<${w} class="throw" title="Throw ${K(e.count)}${e.secret?" in secret":""}"
    aside=${l`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?l`<${Fr} count=${e.count} answer=${a} />`:l`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function Dr({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===ye-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${K(e.dice)}, then empty`:"No dice yet"]];return l`<div class="pairs">
    ${n.map(([a,s,r])=>l`<button type="button" class="action action-${a}" data-repeats=${a==="add"?"":void 0}
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${r}</span>
      </button>`)}
  </div>`}function yo({view:e,send:t}){return l`<section class="actions" aria-label="Actions">
    ${e.awaiting?l`<${Ss} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:l`<${Dr} view=${e} send=${t} />`}
  </section>`}var Ts="/api/gm/library",Ur="The box did not answer. Check your campaigns and tables before you try again.";async function Es(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(Ur)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.plain??n?.error?.message??`The box answered ${o.status}.`)}async function Wr(e){let t=await Es(e),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function As(e,t,o){if(t.size>o)throw new Error(`A backup is at most ${o/1e6} MB. Choose another file.`);return(await Es(e,{method:"POST",body:t})).json()}var Os=e=>Object.keys(e).length?" Where its tables differ from yours, both are kept.":"";async function jr(e){let{name:t,tables_moved:o}=await As("/api/gm/campaigns",e,os);return{message:`Imported \u201C${t}\u201D.${Os(o)}`,name:t}}async function qr(e){let{added:t,moved:o,already_here:n}=await As(Ts,e,ns);return{message:`${t.length?`Restored ${U(t.length,"table")}.`:"Nothing was added."}${n?` The box had ${U(n,"table")} already.`:""}${Os(o)}`}}function Cs({label:e,busy:t,onFile:o,children:n}){let a=S();async function s({target:r}){r.files[0]&&await o(r.files[0]),r.value=""}return l`<${f} aria-disabled=${t} onClick=${()=>t||a.current.click()}>${n}<//>
    <input ref=${a} type="file" hidden aria-label=${e} onChange=${s} />`}function Rt({view:e,send:t}){let[{busy:o=!1,message:n,error:a,name:s},r]=g({}),i=e.library.filter(p=>!p.built_in).length;async function c(p,m){o||(r({busy:!0,message:p}),r(await m().catch($=>({error:$.message}))))}let u=p=>()=>c("Packing\u2026",()=>Wr(p)),d=p=>m=>c("Checking and importing\u2026",()=>p(m));return l`<${w} title="Backup">
    <p class="muted">
      A backup holds this campaign, its undo history and its log, with only the tables that it uses.
      An import never replaces anything.
    </p>
    ${!e.saved&&l`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${o}
        onClick=${u(`/api/gm/campaign${e.saved?"":"?incomplete=true"}`)}>Download backup<//>
      <${Cs} label="Campaign file" busy=${o} onFile=${d(jr)}>Import a campaign<//>
    </div>
    <p class="muted">
      ${i?`You have ${U(i,"table")} of your own. A second file holds every one, used or not.`:"You have no tables of your own yet."}
    </p>
    <div class="row even">
      <${f} aria-disabled=${o} disabled=${!i} onClick=${u(Ts)}>Download all tables<//>
      <${Cs} label="Backup of tables" busy=${o} onFile=${d(qr)}>Restore tables<//>
    </div>
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&l`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}Rt.belongsToTheBox=!0;function x(e,t){let o=St[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var Hr=[["table","The table"],["gm","Only the GM"]];function Ms({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:r}=N({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),r()}return l`<${y} label="${e}: ${a.level}%">
    <input type="range" ...${x("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function wo({view:e,send:t}){return l`<${w} title="The box">
    <${Ms} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${Ms} label="Volume" setting="volume" view=${e} send=${t} />
    <${V} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${J} label="Who can see its screen" options=${Hr} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var ke=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),Ns=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Se=(e,t)=>Ns(e,t).map(o=>t[o].trim()),Pt=({kind:e,form:t})=>l`<div class="pairs">
  ${Ns(e,t.values).map(o=>l`<${y} label=${o}><input required maxlength=${A} ...${t.bind(o)} /><//>`)}
</div>`;function xo({view:e,send:t}){let{calendar:o,today:n}=e,a=N({day:n.day,month:n.month,year:n.year},"date"),s=N({...ke("Day",o.day_names),...ke("Month",o.month_names),...ke("Season",o.season_names)},"calendar's names"),r=async(d,p)=>await t("set_calendar",p)&&d.forget(),i=()=>r(a,Object.fromEntries(Object.entries(a.values).map(([d,p])=>[d,Number(p)]))),c=()=>r(s,{day_names:Se("Day",s.values),month_names:Se("Month",s.values),season_names:Se("Season",s.values)}),u=d=>l`<input type="number" inputmode="numeric" required ...${x("set_calendar",d)} ...${a.bind(d)} />`;return l`<${w} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${V} label="Show the date to players" on=${o.shown}
      onChange=${d=>t("set_calendar",{shown:d})} />
    <${E} onSubmit=${i}>
      <div class="date">
        <${y} label="Day">${u("day")}<//>
        <${y} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((d,p)=>l`<option value=${p+1}>${d}</option>`)}
          </select>
        <//>
        <${y} label="Year">${u("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${E} onSubmit=${c}>
        ${["Day","Month","Season"].map(d=>l`<${Pt} kind=${d} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function ko({view:e,send:t}){let o=N({name:e.campaign},"campaign's name"),n=N({name:""},"new campaign"),a=e.campaigns.filter(r=>r!==e.campaign),s=(r,i)=>async()=>await t(r,{name:i.values.name.trim()})&&i.forget();return l`<${w} title="Campaigns">
    <${E} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${y} label="This campaign"><input required maxlength=${A} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&l`<ul class="rows">
      ${a.map(r=>l`<li key=${r} class="row">
          <b class="grow">${r}</b>
          <${f} aria-label="Open ${r}" onClick=${()=>t("open_campaign",{name:r})}>Open<//>
          <${O} label="Delete" class="danger" aria-label="Delete ${r}" yes="Delete for good"
            question="Delete “${r}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:r})} />
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${y} label="New campaign"><input required maxlength=${A} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var Lt=e=>e.characters.filter(({side:t})=>t==="party"),X=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";var me=()=>ae().slice(0,12),Bt=e=>Array.from({length:e},(t,o)=>o+1),F=({title:e,children:t})=>l`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,j=({of:e,label:t,...o})=>l`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,H=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:A,...n}),R=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),ee=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),Z=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),So=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function Gr({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function Vr({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let r=s.bind(e);return a.type==="checkbox"?l`<label class="tick"><input type="checkbox" checked=${r.value}
      onChange=${({target:i})=>r.onInput({target:{value:i.checked}})} />${t}</label>`:l`<${y} label=${t} class=${n||a.rows?"wide":""}>
    ${o?l`<select ...${r}>${o.map(([i,c])=>l`<option value=${i}>${c}</option>`)}</select>`:l`<${a.rows?"textarea":"input"} ...${a} ...${r} />`}
  <//>`}function I({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),r=N(Object.fromEntries(s.map(u=>[u.name,u.value])),JSON.stringify([t,o])),i=u=>Object.fromEntries(u.map(d=>[d.name,Gr(d,r.values[d.name])]));return l`<${E} class="entry" aria-label=${t} onSubmit=${async()=>await n(i(s),i(s.filter(u=>u.name in r.edits)))&&r.forget()}>
    ${s.map(u=>l`<${Vr} key=${u.name} field=${u} form=${r} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function It({news:e},t){let[o,n]=g(null);return C(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var Ft=({latest:e})=>l`<div class="latest-roll" role="status">
    ${e&&l`<${xe} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var Rs=e=>B(e.message),Ps=e=>ue(`/api/gm/seats/${e}`).catch(Rs);function Kr({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,r=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return l`<${F} title=${l`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>l`<${j} key=${c} of=${s} label="Free the seat" onClick=${()=>Ps(c)} />`)}
    ${e.side==="gm"&&l`<${V} label="Show ${s} to players" on=${e.shown} onChange=${c=>r({shown:c})} />`}
    <${I} of=${a} submit="Save ${s}" onSave=${(c,u)=>r(u)}
      fields=${[H("name","Name",s,{wide:!o}),o&&R("points","Total",e.points,x("edit_character","points"))]}>
      <${O} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function Co({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:me(),...s});return l`<${w} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:r,code:i})=>l`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${X(e,r)}</b>.</p>
        ${e.seats.some(c=>c.character===r)&&l`<p class="muted">Approving unseats the phone that plays them now.</p>`}
        <div class="row even">
          <${j} of=${X(e,r)} label="Approve" class="primary" onClick=${()=>z("/api/gm/seats",{id:s}).catch(Rs)} />
          <${j} of=${X(e,r)} label="Turn down" onClick=${()=>Ps(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>l`<${Kr} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(r=>r.character===s.character)} />`)}
      <${F} key="new character" title="New character">
        <${I} submit="Add the character" onSave=${a} fields=${[H("name","Character's name"),o&&ee("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&R("points","Points","",x("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}var ze=-24,Je=34,Dt=21,To=`M-60 ${ze}C-60 16-42 ${Je}-20 ${Je}H20C42 ${Je} 60 16 60 ${ze}`,Yr=`M-27 0C-27 14-18 ${Dt}-9 ${Dt}H9C18 ${Dt} 27 14 27 0`,zr=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Jr=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],Bs={water:0,boat:0,boat_stones:0,tests:0};function Ls({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}function Eo(e){let{water:t,boat:o,sank:n,overflowed:a,brimming:s}=e??Bs;return[{name:"of-water",x:-22,words:s&&!a?"Brimming":"Water",value:a?"Over":Be(t)},{name:"of-boat",x:22,words:"Boat",value:n?"Sunk":Be(o)}]}var Xr=({name:e,words:t,value:o,x:n})=>l`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function Is({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:r}=e??Bs,i=ge(),c=4+(ze-4)*t,u=a?Je-Dt-3:c-15*(1-o),d=r&&!a?Math.max(...e.players.map(m=>m.sunk?0:m.afloat)):n,p=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${_t(e)}>
    <clipPath id=${i}><path d="${To}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${Ls} name="of-water" share=${t} side=${-1} />
    <${Ls} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${p}</text>
    <path class="bowls-glass" d=${To} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${zr} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Yr} />
      ${Jr.slice(0,d).map(([m,$],h)=>l`<ellipse class="bowls-stone tone-${h%3}" cx=${m} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${To}h3M-60 ${ze}h-3M-19 ${Je+2.5}h38" />
    ${s&&[1,-1].map(m=>l`
      <path class="bowls-spill" transform="scale(${m} 1)" d="M54 ${ze-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    ${Eo(e).map(Xr)}
  </svg>`}var Fs=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${se(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${ht(e)}</span>`}
</span>`;function Ds({game:e}){let{outcome:t}=e.last,o=Fn(e);return l`<div class="result">
    <p>${Fe(e,e.last)}: <b class=${Ie(t)?"passed":"error"}>${He[t]}</b></p>
    ${o&&l`<p class="muted">${o}</p>`}
  </div>`}var Us=({game:e})=>l`<div class="ending">
  <p class="ending-words">${Qn[e.ending]}</p>
  <p>${De(e)} ${se(e.tests,"Test")} in all.</p>
</div>`;function Zr(e){return e.mode!=="overflow"?[e.detail,e.paused?"Paused":K(e.dice)].filter(Boolean).join(" \xB7 "):Eo(e.overflow).map(({words:t,value:o})=>`${t}\xA0${o}`).join(" \xB7 ")}var Ut=({view:e})=>l`<div class="dial" data-small-print=${Zr(e)}>
  ${e.mode==="overflow"?l`<${Is} game=${e.overflow} />`:l`<${ks} view=${e} />`}
</div>`;function Qr({roll:e}){return e?l`<dd>
    <${xe} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:l`<dd class="muted">None yet</dd>`}function Ao({view:e}){return l`<section class="card glance" aria-label="The clock">
    <${Ut} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${K(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${Qr} roll=${e.last_roll} /></div>
    </dl>
  </section>`}function Ws(){let e=S();return C(()=>(e.current.focus(),e.current.select()),[]),e}function el({name:e,onSave:t,onClose:o}){let[n,a]=g(e);return l`<${E} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${y} label="New name">
      <input ref=${Ws()} value=${n} required maxlength=${A}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function tl({device:e,change:t}){let[o,n]=g(!1),a=S(),s=`/api/devices/${e.id}`,r=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return l`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${r}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${O} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(ue(s))} />
    ${o&&l`<${el} name=${e.name} onClose=${c} onSave=${u=>t(wt(s,{name:u}))} />`}
  </li>`}function ol({token:e,onClose:t}){let o=Ws();function n(){o.current.select(),B(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return l`<div class="stack">
    <${y} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function nl(e){let[t,o]=g();return C(()=>{t===void 0&&Y("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function Wt({view:e}){let t=nl(e),o=e.pairings.map(p=>({...p,this:p.id===t})),[n,a]=g(""),[s,r]=g(""),[i,c]=g(null),u=p=>p.then(m=>(a(""),m),m=>(a(m.message),null));async function d(){let p=await u(z("/api/devices",{name:s}));p&&(c(p.token),r(""))}return l`<${w} title="Devices">
    <ul class="devices">
      ${o.map(p=>l`<${tl} key=${p.id} device=${p} change=${u} />`)}
    </ul>
    ${n&&l`<p class="error" role="alert">${n}</p>`}
    ${i?l`<${ol} token=${i} onClose=${()=>c(null)} />`:l`<${E} class="device-form" onSubmit=${d}>
          <${y} label="Token for a script">
            <input value=${s} required maxlength=${A} placeholder="Stream Deck"
              onInput=${p=>r(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}Wt.belongsToTheBox=!0;var Xe={hours:1,days:24,weeks:144},js=x("add_effect","amount");function sl(e){let t=Object.keys(Xe).filter(n=>e/Xe[n]<=js.max),o=t.findLast(n=>e%Xe[n]===0)??t[0];return{amount:Math.ceil(e/Xe[o]),unit:o}}var qs=({bind:e,label:t,focus:o,children:n})=>l`
  <${y} label=${t}>
    <input ref=${o} required maxlength=${A} placeholder="Torch" ...${e("name")} />
  <//>
  <div class="row fields">
    <${y} label="Lasts"><input type="number" inputmode="numeric" required ...${js} ...${e("amount")} /><//>
    <${y} label="Unit">
      <select ...${e("unit")}>${Object.keys(Xe).map(a=>l`<option>${a}</option>`)}</select>
    <//>
    ${n}
  </div>`,Hs=({amount:e,unit:t})=>({amount:Number(e),unit:t}),Gs=(e,t)=>e("add_effect",{effect:ae().slice(0,8),name:t.name.trim(),...Hs(t)});function al({item:e,gone:t,close:o,send:n}){let{values:a,edits:s,bind:r}=N({name:e.name,...sl(e.hours_left)},`effect ${e.effect}`),i="amount"in s||"unit"in s?Hs(a):{},c=()=>n("edit_effect",{effect:e.effect,name:a.name.trim(),...i});return l`<${E} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?Gs(n,a):c())&&o()}>
    <${qs} bind=${r} label="Name" focus=${Ct()} />
    ${t&&l`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}function rl({item:e,edit:t,view:o,send:n}){let a=U(e.hours_left,"hour"),s=o.mode==="time"?`${e.words} left`:`${a} left, shown as \u201C${e.words}\u201D`;return l`<div class="row">
    <p class="grow"><b>${e.name}</b><small>${s}</small></p>
    <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
    <${f} aria-label="End ${e.name}" onClick=${()=>n("end_effect",{effect:e.effect})}>End<//>
  </div>`}function Oo({view:e,send:t}){let o=fe(e.effects,r=>r.effect,"effects"),{values:n,bind:a,forget:s}=N({name:"",amount:1,unit:"hours"},"new effect");return l`<${w} title="Effects">
    ${o.length===0?l`<p class="muted">Torches, spells and curses run down as the pool clears. Players see them too.</p>`:l`<ul class="rows">
          ${o.map(r=>l`<li key=${r.key}><${r.editing?al:rl} ...${r} view=${e} send=${t} /></li>`)}
        </ul>`}
    ${e.mode==="pool"&&l`<p class="muted">The Tension Pool keeps no time, so effects stand still.</p>`}
    <${E} onSubmit=${async()=>await Gs(t,n)&&s()}>
      <${qs} bind=${a} label="New effect"><${f} type="submit" class="primary">Start<//><//>
    <//>
  <//>`}var ll=150;function il(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function cl(e,t){let[o,n]=g({pages:null,error:""});return C(()=>{let a=!0;async function s(){let c=[await Y("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await Y(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let r=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(r),o.pages?ll:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var ul=({text:e,players:t,secret:o})=>l`<li class=${o?"log-secret":""}>
    ${e}
    ${o&&l`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,Vs=({whose:e,path:t,query:o=""})=>l`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function Mo({view:e}){let[t,o]=g(1),{pages:n,error:a}=cl(e,t),s=S(),r=il(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return l`<${w} title="Log" aside=${l`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${Vs} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&l`<${Vs} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&l`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&l`<p class="error" role="alert">${a}</p>`}
    ${n&&!r.length&&l`<p class="muted">Nothing has happened yet.</p>`}
    ${r.map(({moment:u,lines:d})=>l`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${d.map(ul)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&l`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&r.length>0&&l`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var ml=Object.entries(je),dl=Array.from({length:ye},(e,t)=>[t,String(t)]),pl=e=>qe[e].map(t=>[t,bt(t)]);function No({view:e,send:t}){let[o,n]=g(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return l`<${w} title="Mode and scale">
    <${J} label="Mode" options=${ml} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&l`<${J} label="Scale" options=${pl(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&l`<${J} label="Set the dice, with no roll" options=${dl} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&l`<${Ge} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}var $l=({game:e})=>l`<section class="card" aria-label="The bets">
  <ul class="rows">
    ${e.players.map(t=>l`<li class="entrant"><p><b>${t.name}</b> <span>${ht(t)}</span></p></li>`)}
  </ul>
</section>`;function fl({game:e}){return e?e.ended?l`<${Us} game=${e} />`:l`
    ${e.last_round&&l`<p class="nudge"><b>The last round.</b> ${De(e)}</p>`}
    ${e.last?l`<${Ds} game=${e} />`:l`<p class="muted">Tap what a player declares.</p>`}
    <small>${se(e.tests,"Test")} · ${se(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:l`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function Ro({view:e}){let{lost:t,trouble:o,tray_wet:n}=e.sensed;return l`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Ut} view=${e} />
      <div class="stack"><${fl} game=${e.overflow} /></div>
    </section>
    ${e.overflow?.ended&&e.overflow.variant&&l`<${$l} game=${e.overflow} />`}
    ${n&&l`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${t&&l`<p class="nudge" role="status"><b>Sensor lost.</b> Play on by eye, and check its cable.</p>`}
    ${o&&l`<p class="nudge" role="status">${o}</p>`}`}var Ks={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},Po={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},hl=[["stone","A stone"],["pour","A pour"]],_l={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},Ys=e=>e==="resolve"||e==="stamina",zs=({kind:e,grams:t})=>`The sensor felt ${_l[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function Lo(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},r){return r==="resolve"?!o&&!n:r==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:r==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var Js=(e,t,o)=>e.glass_empty&&Ys(t)&&Ie(o),Xs=(e,t)=>e&&(e.kind==="overflow"||e.kind==="removed"==(t==="reclaim"));function Zs(e,t,o,n){let a=Xs(n,o)?n.outcome:null;return a&&Js(t,o,a)?"exhausted":e.overflowed&&o==="stamina"&&!t.glass_empty?"overflowed":a}function Qs(e,{player:t},o,n,a){let s={player:t,outcome:n,grams:Xs(a,o)&&a.grams||null};return Ys(o)?e("overflow_test",{...s,using:o}):e(o==="resist"?"resist":"reclaim_stone",s)}function bl({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,r=ft(e,e.declared.player),i=Zn[s].filter(p=>!Js(r,s,p)),c=Zs(e,r,s,t),u=n==="connected"?"The sensor is waiting.":"How did it go?",d=S();return C(()=>d.current.closest("section").scrollIntoView({block:"nearest"}),[]),l`<${w} class="throw" title=${Fe(e,e.declared)}
    aside=${l`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${d} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?zs(t):u}
    </p>
    <div class="pairs outcomes">
      ${i.map(p=>l`<${f} class=${p===c?"primary":Ie(p)?"passed":""}
        onClick=${()=>Qs(a,r,s,p,t)}>
        ${p===c&&"Confirm: "}${He[p]}
      <//>`)}
    </div>
  <//>`}function gl({game:e,suggestion:t,send:o}){let[n,a]=g(null),s=t.kind==="removed"?"removed":n??Po[t.using]??"pour",r=(...c)=>(a(null),o(...c)),i=Object.keys(Po).filter(c=>Po[c]===s).flatMap(c=>e.players.filter(u=>Lo(e,u,c)).map(u=>({player:u,move:c})));return l`<${w} class="throw" title="${He[s==="pour"&&e.overflowed?"overflowed":t.outcome]}?"
    aside=${l`<${f} onClick=${()=>r("ignore_weight")}>Ignore<//>`}>
    <p role="status">${zs(t)} ${i.length?"Whose was it?":"Nobody can make that move."}</p>
    ${s!=="removed"&&l`<${J} label="It was" options=${hl} value=${s} onChoose=${a} />`}
    <div class="pairs outcomes">
      ${i.map(({player:c,move:u})=>l`<${f} class="primary"
        onClick=${()=>Qs(r,c,u,Zs(e,c,u,t),t)}>
        ${Fe(e,{player:c.player,move:u})}
      <//>`)}
    </div>
  <//>`}function vl({game:e,player:t,send:o}){let{name:n}=t,a=(s,r)=>l`<${f} class=${r} aria-label="${n}: ${Ks[s]}"
    disabled=${!Lo(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${Ks[s]}<//>`;return l`<li class="entrant">
    <p><b>${n}</b> <${Fs} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>Lo(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function yl({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return l`<${w} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>l`<${vl} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&l`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>l`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${O} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function Bo({view:{overflow:e,sensed:t,news:o},send:n}){let a=S(null);async function s(r,i){a.current!==o.beat&&(a.current=o.beat,await n(r,i),a.current=null)}return e.declared?l`<${bl} game=${e} sensed=${t} send=${s} />`:l`${t.suggestion&&l`<${gl} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${yl} game=${e} send=${n} />`}function Ze(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function Ce(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var wl=x("start_overflow","players").max,Io={players:3,stones:6,bet:4};function ea(){let e=Ze("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=x("Bowls",n).max,o=Object.keys(St.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function Fo({view:{overflow:e},send:t}){let o=Ze("deal"),n=e?.players.map(({name:$,dealt:h,bet:_})=>({name:$,dealt:h,lastBet:_})),[a,s]=ce("Overflow's players",null),r=a??n??Array.from({length:o?.players??Io.players},()=>({})),i=r.map($=>{let h=$.stones??o?.stones??$.dealt??Io.stones;return{name:$.name??"",stones:h,bet:$.bet??Math.min($.lastBet??Io.bet,h||1)}}),[c,u]=ce("Overflow's variant",e?.variant??!1),d=($,h)=>({value:i[$][h],onInput:({target:{value:_}})=>s(v=>(v??r).map((k,b)=>b===$?{...k,[h]:_}:k))});async function p(){let $=i.map(({name:h,stones:_,bet:v},k)=>({player:`p${k+1}`,name:h.trim()||`Player ${k+1}`,stones:Number(_),bet:c?Number(v):null}));await t("start_overflow",{players:$,bowls:ea()})&&Ce("deal",null)}let m=($,h,_,v)=>l`<${y} class="figure" label=${_}>
    <input type="number" inputmode="numeric" required ...${x("Entrant",h)} ...${v}
      aria-label="${_} of player ${$+1}" ...${d($,h)} />
  <//>`;return l`<${w} title=${e?"Play again":"Start a game"}>
    <${E} onSubmit=${p}>
      ${i.map(($,h)=>l`<div class="row fields">
        <${y} label="Player ${h+1}"><input maxlength=${A} placeholder="Name" autocomplete="off" ...${d(h,"name")} /><//>
        ${m(h,"stones","Stones")}${c&&m(h,"bet","Bet",{max:i[h].stones})}
        <${f} aria-label="Remove player ${h+1}" disabled=${i.length===1}
          onClick=${()=>s(r.filter((_,v)=>v!==h))}>×<//>
      </div>`)}
      <${V} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${c} onChange=${u} />
      <div class="row even">
        <${f} disabled=${i.length===wl} onClick=${()=>s([...r,{stones:r.at(-1).stones,dealt:r.at(-1).dealt}])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${ea()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var xl=5,kl=12,Sl=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Te({count:e,kind:t="total",label:o}){let n=e>xl;return l`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},Sl):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function ta({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${n>kl?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,r)=>l`<i class="counter-box ${r<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var Cl={party:"The party's plot",antagonist:"An antagonist's bar"},oa="Hide its size from players";function Tl({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,r]=g(1),i=[Cl[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return l`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${ta} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&l`<div class="row even">
      <${j} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${j} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&l`<${j} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${F} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${y} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>r(Number(c.value))}>
          ${[0,...Bt(x("roll_fortune","dice").max)].map(c=>l`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${I} of=${n} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[H("name","Name",a),R("marked","Marked",e.marked,x("edit_bar","marked")),R("size","Boxes",e.size,x("edit_bar","size")),Z("size_hidden",oa,e.size_hidden)]}>
        <${O} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function na({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=It(e,"fortune");return l`<ul class="rows">
      ${o.map(s=>l`<${Tl} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${Ft} latest=${a} />`}var sa=({send:e})=>l`<${F} title="New plot or antagonist's bar">
  <${I} submit="Add the bar"
    onSave=${t=>e("add_bar",{bar:me(),...t})}
    fields=${[H("name","Bar's name"),ee("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),R("size","Boxes",6,x("add_bar","size")),Z("size_hidden",oa)]} />
<//>`;var aa=({send:e,answers:t,onSent:o,children:n})=>l`<${I} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:ae(),answers:t,...a});return s&&o?.(),s}}
  fields=${[H("text","The break, broadly","",x("offer_break","text")),R("price","Price",1,x("offer_break","price")),R("bonus_dice","Bonus dice",0,x("offer_break","bonus_dice"))]}>${n}<//>`;function El({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:r,send:i}){let c=X(r,e),u=d=>async()=>(o||await i("drop_ask",{character:e||null,withdrawn:d}))&&s();return l`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${aa} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u(!1)}>${o?"Close":"Turn down"}<//>
      ${!o&&l`<${f} onClick=${u(!0)}>Withdrawn<//>`}
    <//>
  </div>`}function ra({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,r=fe(Object.entries(o),([i])=>i,"requests");return l`
    ${r.map(i=>l`<${El} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>l`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${mo(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&l`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${mo(s)}<//>`}`}var la=({view:e,send:t})=>l`<${F} title="Lucky break">
  <${aa} send=${t} />
  <${I} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[ee("character","Or, who asks",[["","The party"],...Lt(e).map(o=>[o.character,o.name])]),H("text","For what","",{wide:!1,required:!1,...x("ask_break","text")})]} />
<//>`;function ia({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:r,extra:i,...c}){let u=[...e.activities.filter(p=>c[`do ${p}`]),...i?[i]:[]];if(!u.length)return void B("Tick at least one activity.");let d=o.map(p=>p.bar).filter(p=>c[`bar ${p}`]);return t("take_interlude",{safe:a,coin:s,earn_back:r,activities:u,advance:d})}return l`<${F} title="Interlude">
    <${I} submit="Take it for 1" onSave=${n} fields=${[Z("safe","There is shelter for several hours",!0),Z("coin","Coin buys more activities"),...o.map(a=>Z(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&Z("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>Z(`do ${a}`,`On offer: ${a}`,!0)),H("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function ca({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(r,i,c){function u({target:d}){t("pick_activity",{...c,activity:d.value}),d.value=i}return l`<${y} label=${r}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(d=>l`<option value=${d}>${d}</option>`)}
      </select>
    <//>`}return l`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${Lt(e).map(({character:r,name:i})=>{let{activity:c,for_coin:u=[]}=a[r]??{};return l`<div key=${r} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:r})}
          ${n&&c&&s(`${i} buys another`,"",{character:r,coin:!0})}
        </div>
        ${u.length>0&&l`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var ua=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>l`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${j} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),ma=({view:{party:{artefacts:e}},send:t})=>l`<${F} title="Artefacts">
  <${I} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:me(),...o})}
    fields=${[H("name","Artefact's name"),R("most","Most charges",3,x("add_artefact","most")),R("charges","Charges now","",x("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>l`<${O} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function Do(e){let{view:{party:t},send:o}=e;return l`<${w} title="Party Tension" class="economy"
    aside=${l`<${Te} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>l`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${ra} ...${e} />
    ${t.interlude&&l`<${ca} ...${e} />`}
    <${na} ...${e} />
    <${ua} ...${e} />
    <div>
      <${la} ...${e} />
      ${!t.interlude&&l`<${ia} ...${e} />`}
      <${sa} ...${e} />
      <${ma} ...${e} />
      <${F} title="Gain for another reason">
        <${I} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[H("reason","Reason","",{...x("gain_tension","reason"),required:!1}),R("amount","Tension gained",1,x("gain_tension","amount"))]} />
      <//>
      <${F} title="Count, reasons and activities">
        <${I} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[So("reasons","Reasons, one a line",t.reasons),So("activities","Usual activities, one a line",t.activities),R("tension","The party has",t.tension,x("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var Al=x("pass_time","minutes").max;function Ol({held:e,send:t}){let{values:o,bind:n}=N({count:2}),a=Number(o.count),s=r=>i=>i.target.form.reportValidity()&&t(r,{count:a});return l`<${E} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${y} label="How many dice">
      <input type="number" inputmode="numeric" required ...${x("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${K(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${K(a)} and roll">and roll<//>
  <//>`}function Ml({held:e,send:t}){let{values:o,bind:n}=N({amount:30,unit:"minutes"}),a=fo[o.unit];return l`<${E} class="row fields" onSubmit=${()=>t("pass_time",{minutes:o.amount*a})}>
    <${y} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(Al/a)} ...${n("amount")} />
    <//>
    <${y} label="Counted in">
      <select ...${n("unit")}>${Object.keys(fo).map(s=>l`<option>${s}</option>`)}</select>
    <//>
    <${f} type="submit" disabled=${e}>Pass<//>
  <//>`}function Uo({view:e,send:t}){let o=e.paused||!!e.awaiting;return l`<${w} title="Time passes" aside=${e.mode==="clock"&&l`<small>${e.moment}</small>`}>
    ${e.scale&&l`<div class="row even">
      ${Jn[e.scale].map(({name:n,minutes:a})=>l`<${f} disabled=${o} onClick=${()=>t("pass_time",{minutes:a})}>${n}<//>`)}
    </div>`}
    <div hidden=${e.mode!=="time"}><${Ml} held=${o} send=${t} /></div>
    <${Ol} held=${o} send=${t} />
  <//>`}var da=20,pa=60;function Nl({text:e,cause:t,when:o}){let n=e||`${t}, ${o}`;return n.length>pa?`${n.slice(0,pa)}\u2026`:n}var $a=({roll:e,cause:t,when:o})=>JSON.stringify([e.faces,t,o]);function Rl(e,t){let[o]=ce(`Complication ${e.id}, last seen`,{item:e}),n=S(!1);return n.current=!t&&$a(e)===$a(o.item)&&(n.current||e.text===o.item.text),n.current&&(o.item=e),n.current}function Pl({item:e,gone:t,close:o,send:n}){let a=Rl(e,t),{values:s,bind:r}=N({text:e.text},`Complication ${e.id}`);return l`<${E} onSubmit=${async()=>await n("edit_complication",{id:e.id,...s})&&o()}>
    <${y} label="What goes wrong">
      <textarea ref=${Ct()} rows="4" ...${x("edit_complication","text")} ...${r("text")} />
    <//>
    ${t&&l`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    ${!t&&!a&&l`<p class="error">The one you were editing is no longer pending. Cancel, to see the hit that has its place.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${!a}>Save<//>
    </div>
  <//>`}function Ll({item:e,others:t,send:o}){let[n,a]=g(null),s=t.find(({id:r})=>r===n)??t[0];return l`<div class="row fields">
    <${y} label="Merge with">
      <select value=${s.id} onChange=${r=>a(Number(r.target.value))}>
        ${t.map(r=>l`<option value=${r.id}>${Nl(r)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function Bl({item:e,edit:t,view:o,send:n}){let[a,s]=g(!1),{id:r}=e,i=o.pending.filter(c=>c.id!==r);return l`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:r})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:r,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&l`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} onClick=${()=>n("draw_again",{id:r})}>Draw again<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:r})}>Dismiss<//>
      </div>
      ${i.length>0&&l`<${Ll} item=${e} others=${i} send=${n} />`}
      <p class="row"><${xe} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}function Il(e){let{item:t,editing:o}=e;return l`<li class="complication stack ${t.overdue?"overdue":""}">
    <p class="cause">
      ${t.tier&&l`<b class="tier">${t.tier}</b> `}<small>${t.cause} · ${t.when}</small>
    </p>
    ${!o&&l`<p class=${t.text?"trouble":"muted"}>${t.text||"Nothing drawn. Make one up."}</p>`}
    ${t.overdue&&l`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?Pl:Bl} ...${e} />
  </li>`}function jt({view:e,send:t}){let o=fe(e.pending,r=>r.id,"Complications"),[n,a]=g(da),s=e.pending.length;return l`<${w} class="pending" title="Complications"
    aside=${l`<span role="status">${s>0&&l`<b class="badge">${s} pending</b>`}</span>`}>
    ${o.length===0?l`<p class="muted">None pending. When a roll shows a 1, it waits here until you reveal it.</p>`:l`<ul class="rows">
          ${o.filter((r,i)=>i<n||r.editing).map(r=>l`<${Il} ...${r} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&l`<${f} onClick=${()=>a(n+da)}>Show more<//>`}
  <//>`}var de="/api/gm/tables",pe=e=>`${de}/${encodeURIComponent(e)}`;function qt(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}function Ee(){let[e,t]=g(0),[o,n]=g(),a=S(Promise.resolve());function s(r){return t(i=>i+1),a.current=a.current.then(()=>(n(),r())).catch(i=>n(i.message)).then(()=>t(i=>i-1)),a.current}return{busy:e>0,problem:o,run:s}}var Ae=({text:e})=>e&&l`<p class="error" role="alert">${e}</p>`,Ht=({warnings:e})=>e.length>0&&l`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>l`<li>${t}</li>`)}
  </ul>`;function Gt({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,r=(i,c,u)=>{let d=u<0||u>=a;return l`<button type="button" class="button" aria-label=${i} aria-disabled=${d}
      onClick=${()=>d||n(u)}>${c}</button>`};return l`<div class="tables-pager">
    ${r("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>l`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${r("Later rows","\u203A",o+1)}
  </div>`}function Oe(e){let t=S(null);return C(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function fa(e,t){let[o,n]=g(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=S();return a.current=o,C(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var Fl={...Object.fromEntries([...qe.clock].reverse().map(e=>[e,`${bt(e)} clock`])),pool:je.pool,...Object.fromEntries(qe.time.map(e=>[e,`${je.time}, ${e}`]))};function Wo({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let r=a&&l`<span class="error">Its table was deleted. Choose another.</span>`;return l`<${y} label=${e} hint=${r}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&l`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>l`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}function Dl({view:e,send:t,title:o}){let n=N({name:"",table:e.library[0].table},"new place");async function a(){let r=n.values.name.trim();if(Object.hasOwn(e.places,r))return B(`${r} is a place already. Choose another name.`);await t("save_place",{name:r,table:n.values.table||null})&&n.forget()}let s=r=>n.bind("table").onInput({target:{value:r??""}});return l`<${E} onSubmit=${a}>
    <div class="pairs">
      <${y} label="New place"><input required maxlength=${A} ...${n.bind("name")} /><//>
      <${Wo} label="Its table" title=${o} table=${n.values.table} onChoose=${s} />
    </div>
    <button class="button">Add place</button>
  <//>`}function Ul(e,t){return t.has(e)?l`A hit now draws from <b>${t.get(e)}</b>.`:e?l`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function jo({view:e,send:t}){let o=qt(e.library),n=Object.entries(e.places);async function a({target:s}){await t("set_place",{name:s.value||null})||(s.value=e.place??"")}return l`<${w} title="Places">
      <${y} label="Where the party is">
        <select value=${e.place??""} onChange=${a}>
          <option value="">No named place</option>
          ${n.map(([s])=>l`<option key=${s} value=${s}>${s}</option>`)}
        </select>
      <//>
      <p role="status">${Ul(e.table,o)}</p>
      ${n.length>0&&l`<ul class="rows">
        ${n.map(([s,{table:r}])=>l`<li key=${s} class="row fields">
          <${Wo} label=${s} title=${o} table=${r}
            onChoose=${i=>t("save_place",{name:s,table:i})} />
          <${O} label="✕" aria-label=${`Remove ${s}`} question=${`Remove the place ${s}?`}
            yes="Remove" onConfirm=${()=>t("remove_place",{name:s})} />
        </li>`)}
      </ul>`}
      <${Dl} view=${e} send=${t} title=${o} />
    <//>
    <${w} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(Fl).map(([s,r])=>l`<${Wo} label=${r} title=${o}
          table=${e.scale_tables[s]} onChoose=${i=>t("choose_table",{scale:s,table:i})} />`)}
      </div>
    <//>`}var Me=340,Wl=190,jl=26;function ha({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Me-20)/(2*n),Wl/a),r=$=>Me/2+$*s,i=$=>8+(a-$)*s,c=($,h,_)=>{let v=k=>$.map((b,T)=>`${r(k*b)},${i(_+h*T/($.length-1))}`);return[...v(-1).reverse(),...v(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),d=c(e.boat,e.boat_height,e.boat_bottom),p=o?"afloat":e.swamped?"under water":"on the bottom",m=i(0)+14;return l`<svg class="plan-drawing" viewBox="0 0 ${Me} ${m+jl-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${p}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Me} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Me}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${d} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${r(-n)} ${i(t)}H${r(n)}" />
    <path class="plan-rule" d="M${r(-n)} ${m-4}v8m0-4H${r(n)}m0-4v8" />
    <text x="10" y=${m+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Me-10} y=${m+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var ql=[["metric","Metric"],["inches","Inches"]],Hl={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},qo={...ts,stones:"",units:"metric"};function Gl(){let e=Ze("planner");return Object.fromEntries(Object.entries(qo).map(([t,o])=>[t,e?.[t]??o]))}var _a=e=>({...e,players:Number(e.players||qo.players),resolve:Number(e.resolve||qo.resolve),stones:e.stones===""?null:Number(e.stones)});function Vl({values:e,set:t}){let o=r=>({value:e[r],onInput:({target:i})=>t({[r]:i.value})}),n=(r,i,c)=>l`<${y} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${Hl[e.units][r]}
      ...${c} ...${o(r)} />
  <//>`,a=(r,i,{min:c,max:u},d)=>n(r,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:d}),s=(r,i)=>l`<${y} label=${i}>
    <select ...${o(r)}>${es.map(c=>l`<option>${c}</option>`)}</select>
  <//>`;return l`
    <${J} label="Units" options=${ql} value=${e.units} onChoose=${r=>t({units:r})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...x("start_overflow","players")})}
          ${a("stones","Stones each",x("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${V} label="Salt water" on=${e.salt} onChange=${r=>t({salt:r})} />
        <${V} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${r=>t({aground_sinks:r})} />
      </div>
    </details>`}function Ho({view:e,send:t}){let[o,n]=g(Gl),[a,s]=g({}),r=S();C(()=>{Ce("planner",o)},[o]);async function i(h){n(r.current=h);let _=await z("/api/gm/overflow/plan",_a(h)).then(v=>({plan:v,asked:h}),({message:v})=>({error:v}));r.current===h&&s(_)}let{plan:c,error:u,asked:d}=a,p=d!==o;function m(){let{fill:h,stone:_,pour:v,salt:k}=c.change;return i({...o,fill:h,stone:_,pour:v,salt:k,stones:"",glass:""})}async function $(){let h=Ce("bowls",c.bowls);Ce("deal",{players:_a(d).players,stones:c.stones_each}),e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&B("The gauges now count against these bowls."):B(h?"The next game will use these bowls and stones.":"This browser stores nothing. Start the game, then press again.")}return l`<${w} title="Planner">
    <${E} onSubmit=${()=>i(o)}>
      <${Vl} values=${o} set=${h=>n(_=>({..._,...h}))} />
      <${f} type="submit" class=${p?"primary":""}>Work it out<//>
    <//>
    ${u&&l`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&l`${p&&l`<p class="muted">This is the plan from before your changes.</p>`}
        <${ha} plan=${c} />
        <dl>${c.facts.map(([h,_])=>l`<div><dt>${h}</dt><dd>${_}</dd></div>`)}</dl>
        ${c.advice.map(h=>l`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&l`<${f} disabled=${p} onClick=${m}>Try the advice<//>`}
          ${c.bowls&&l`<${f} class="primary" disabled=${p} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var Kl=3,Go=e=>x("spend_points",e),Vo=e=>l`<span class="captioned"><${Te} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function Yl({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,r=Object.keys(e.special).filter(p=>e.special[p]).map(p=>[p,p]),i=t.map(p=>[p.group,p.name]),{least_per_move:c,most_per_move:u}=o,d=p=>m=>n(p,{character:s,...m});return l`<${F} title="More for ${e.name}">
    <${I} of=${s} submit="Ready these" onSave=${d("ready_points")} fields=${[R("amount","Points to ready",c,{min:c,max:u}),i.length&&ee("group","Into",[["","Their own pool"],...i]),H("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${I} of=${s} submit="Spend these" onSave=${p=>a({character:s,...p})} fields=${[R("own","Own points",0,Go("own"),{wide:!0}),...i.length?[R("shared","Group points",0,Go("shared")),ee("group","From",i)]:[],...r.length?[R("special","Specialised points",0,Go("special")),ee("purpose","For",[["","No purpose"],...r])]:[],Z("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${I} of=${s} submit="Award experience" onSave=${d("award_experience")}
      fields=${[R("amount","Experience earned",1,x("award_experience","amount"))]} />
    <${I} of=${s} submit="Ready experience" onSave=${d("ready_experience")} fields=${[H("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),R("amount","Experience to ready",1,x("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([p,m])=>l`<${I} of=${s} key=${p} submit="Spend on ${p}"
        fields=${[R("amount",`${p}: ${m} readied`,m,{min:1,max:m})]}
        onSave=${({amount:$})=>d("spend_experience")({aspect:p,amount:$})} />`)}
  <//>`}function ba({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:r,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),d=Object.entries(e.special).filter(([,$])=>$),p=($,h)=>l`<${j} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,m=($,h)=>l`<${j} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&l`<small>Hidden from players</small>`}</h3>
      <${Vo} kind="total" label="Total" count=${e.points} />
      <${Vo} kind="ready" label="Ready" count=${e.ready} />
      ${d.map(([$,h])=>l`<${Vo} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${r>0&&l`<div class="row">
      ${p("Ready")}
      ${u.map($=>p(`Ready in ${$.name}`,{group:$.group}))}
      ${d.map(([$])=>p(`Ready for ${$}`,{purpose:$}))}
      ${Bt(Math.min(e.ready,i.spend_cap,Kl)).map($=>m(`Spend ${$}`,{own:$}))}
      ${d.map(([$])=>m(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${Yl} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var zl=xt.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function Jl({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,r=X(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),d=u.filter($=>!c[$]),p=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:i}),m=$=>n("ask_consent",{group:s,character:t,amount:$});return l`<div class="stack waiting" role="group" aria-label="${r}'s request">
    <div class="row">
      <b class="grow">${r} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&l`<${j} of=${r} label="One more" onClick=${()=>m(i+1)} />`}
      <${j} of=${r} label="Withdraw" onClick=${()=>m(0)} />
    </div>
    ${u.map($=>l`<div class="row">
        <span class="grow">${X(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,_])=>l`<${j} of=${X(o,$)} label=${h}
            aria-pressed=${c[$]===_} onClick=${()=>p($,_)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&l`<${j} of=${r} label="All agree" disabled=${!d.length}
        onClick=${()=>d.forEach($=>p($,!0))} />`}
      <${j} of=${r} label="Spend ${i} from ${e.name}" class="primary" disabled=${d.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function ga({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(r=>X(t,r)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Te} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(r=>e.ready&&!e.asks[r]).map(r=>l`<${j} of=${s} label="${X(t,r)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:r})} />`)}
    </div>
    ${Object.keys(e.asks).map(r=>l`<${Jl} key=${r} pool=${e} spender=${r} view=${t} send=${o} spend=${n} />`)}
    <${F} title="More for ${s}">
      <${O} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function va({view:e,send:t}){function o({name:n,lasts:a,...s}){let r=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return r.length?t("add_group_pool",{group:me(),name:n,lasts:a,members:r}):void B("Tick at least one member.")}return l`<${F} title="New group pool">
    <${I} submit="Open the pool" onSave=${o} fields=${[H("name","Pool's name","",{wide:!1}),ee("lasts","Lasts for",zl),...e.characters.map(n=>Z(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var Xl=xt.filter(e=>e!=="conflict"),Zl={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function Ko({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=It(e,"spend");async function r(c){let u=await t("spend_points",c),d=u?.rolls[0];if(d&&!e.characters.find(p=>p.character===c.character).shown){let p=d.faces.reduce((m,$)=>m+$);s({roll:d,text:`${X(e,c.character)}, unseen: +${p}`})}return u}let i={view:e,send:t,spend:r};return l`<${w} title="Ready Pools" class="economy" aside=${o>0&&l`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?l`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${O} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:l`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&l`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>l`<${ba} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>l`<${ga} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${Ft} latest=${a} />
    <div>
      <${va} view=${e} send=${t} />
      <${F} title="End a scene, subplot or adventure">
        <div class="row even">
          ${Xl.map(c=>l`<${O} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${F} title="Limits">
        <${I} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(Zl).map(([c,u])=>R(c,u,n[c],x("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var ya=Object.keys($o),Ql={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","A sixth die clears the pool: all six are rolled, and it empties.","Our house rule: Clear does the same with fewer dice, to end a stretch early."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch. The last three Watches' names are ours too."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off every effect.","Our house rules: both roll in the open. A change to a larger scale clears too, and no change of scale moves the day or the hour."]};function Yo(){return l`<${w} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${ya.map(e=>l`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${ya.map(e=>l`<td>${$o[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(Ql).map(([e,t],o)=>l`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>l`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var Vt=30,ei=3,ti=12,[oi,zo,Qe,et,ni,Jo]=[340,190,38,334,34,170];function si(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,r)=>(a+r)*n)}function wa({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function xa({points:e,marks:t,empty:o,stale:n}){if(!e.length)return l`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),r=e.filter(([b])=>b>=a-Vt),i=r.map(([,b])=>b),[c,u]=[Math.min(...i),Math.max(...i)],d=Math.max(u-c,ti)*.56,[p,m]=[(c+u)/2-d,(c+u)/2+d],$=b=>Math.max(Qe,et-(a-b)/Vt*(et-Qe)),h=b=>Jo-(b-p)/(m-p)*(Jo-ni),_=r.map(([b,T],W)=>`${W&&b-r[W-1][0]<ei?"L":"M"}${$(b).toFixed(1)} ${h(T).toFixed(1)}`),v=t.filter(b=>b.end_s>=a-Vt),k=[`The weight is ${s.toFixed(0)} g`,...v.map(wa)].join("; ");return l`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${oi} ${zo}" role="img" aria-label=${k}>
    ${si(p,m).map(b=>l`<path class="grid" d="M${Qe} ${h(b)}H${et}" />
        <text x=${Qe-4} y=${h(b)+3} text-anchor="end">${b} g</text>`)}
    ${v.map(b=>{let[T,W]=[$(b.start_s),12+t.indexOf(b)%2*13];return l`<g class="mark ${b.kind}">
        <rect x=${T} y=${W+4} width=${Math.max($(b.end_s)-T,2)} height=${Jo-W-4} />
        <text x=${Math.min(T,et-38)} y=${W} text-anchor="middle">${wa(b)}</text>
      </g>`})}
    <path class="weight" d=${_.join("")} />
    <text x=${Qe} y=${zo-6}>${Vt} s ago</text>
    <text x=${et} y=${zo-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var Xo="/api/gm/traces";function ka({recording:e,note:t,send:o}){let[n,a]=g(null);C(()=>{Y(Xo).then(a,()=>{})},[e]);let s=i=>ue(`${Xo}/${i}`).then(a,c=>B(c.message)),r=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return l`<${V} label="Record a trace" hint=${r} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&l`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&l`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>l`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${Xo}/${i}" download aria-label="Download ${i}">Download</a>
          <${O} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var ai={off:"Off",searching:"Searching",connected:"Connected"},Sa={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},ri={points:[],marks:[],diagnostic:{}},li=.5;function ii(e){let[t,o]=g(ri);return C(()=>{let n=null,a=!1,s=({since_s:c,points:u,...d})=>o(p=>{let m=u[0]?.[0]??1/0,$=c===null?[]:p.points.filter(([h])=>h>=c&&h<m);return{...d,points:[...$,...u]}});function r(){a&&!document.hidden?n??=Tt("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,r()});return i.observe(e.current),document.addEventListener("visibilitychange",r),()=>{i.disconnect(),document.removeEventListener("visibilitychange",r),n?.close()}},[]),t}function ci({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>li?"may miss small stones":"quiet",r=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:r,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return l`<dl class="sensor-facts">
    ${Object.entries(u).map(([d,[p,m]])=>l`<div><dt>${d}</dt><dd>${p}${m&&l`<small>${m}</small>`}</dd></div>`)}
  </dl>`}function ui({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=N({grams:500});if(!e)return l`<${E} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${y} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${x("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:r}=e,i=c=>()=>o("calibrate",{action:c});return l`<div class="sensor-guide stack">
    ${Sa[s]&&l`<small>Calibration, step ${Sa[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${r}</p>
    <div class="row even">
      ${s!=="done"&&l`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function Zo({view:{sensed:e},send:t}){let o=S(),{points:n,marks:a,diagnostic:s}=ii(o),r=e.link==="connected",i=l`<span class="sensor-link ${e.link}">${ai[e.link]}</span>`,c=r&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return l`<${w} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&l`<p class="muted">${s.why}</p>`}
      ${e.trouble&&l`<p class="error" role="alert">${e.trouble}</p>`}
      <${xa} points=${n} marks=${a} empty=${c} stale=${!r} />
      ${r&&l`<${ci} sensed=${e} ...${s} />`}
      <${ui} sensed=${e} send=${t} />
      <${ka} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var mi=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],di=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function Qo({view:e,send:t}){return l`<${w} title="House rules">
    <${J} label="Real dice" options=${mi} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${di.map(([o,n,a])=>l`<${V} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${V} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${V} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var Ca=x("Row","low"),Yt=x("RandomTable","rows").max,he=Object.keys(we),Ne=(e,t)=>Xn[e.tiers][t]??"",pi=e=>/^-?\d+$/.test(e)&&e>=Ca.min&&e<=Ca.max,$i=e=>he.find(t=>we[t].includes(Number(e))),Kt=(e,t=null)=>({text:"",low:String(e),high:"",tier:t});function en(e){let t=e==="simple"?he.map(o=>Kt("",o)):Object.values(we).flat().sort((o,n)=>o-n).map(o=>Kt(o));return{name:"",formula:kt[0],kind:e,tiers:"severity",rows:t}}function zt(e){let t=({text:o,low:n,high:a,tier:s})=>e.kind==="simple"?{text:o,tier:s,low:"",high:""}:{text:o,tier:null,low:String(n),high:a===n?"":String(a)};return{...e,rows:e.rows.map(t)}}function Jt(e){let t=e.rows.map(({text:o,low:n,high:a,tier:s},r)=>{if(e.kind==="simple")return{text:o,tier:s};let i=[n,a||n];if(!i.every(pi))throw new Error(`Row ${r+1} needs a whole number, up to a million, as its total.`);return{text:o,low:Number(i[0]),high:Number(i[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function Ta(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??$i(s.low)??he[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(he.map(a=>[a,0])),n=a=>String(we[a][o[a]++%we[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function Ea({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?Kt("",o.tier):Kt(Number(o.high||o.low)+1)}var Xt=25,Aa=e=>Math.floor(e/Xt);function fi(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function hi({draft:e,at:t,found:o,fixed:n,onChange:a,onRemove:s}){let r=e.rows[t],i=m=>`Row ${t+1} ${m}`,c=m=>$=>a({...r,[m]:$.target.value}),u=e.kind==="simple",d=o?.tiers[t];return l`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return l`<b>${u?Ne(e,r.tier):r.low}${r.high&&`\u2013${r.high}`}</b>`;if(u)return l`<select aria-label=${i("tier")} value=${r.tier} onChange=${c("tier")}>
        ${he.map($=>l`<option value=${$}>${Ne(e,$)}</option>`)}
      </select>`;let m=$=>a({...r,low:$.target.value,tier:null});return l`<input type="number" aria-label=${i("from")} value=${r.low} onInput=${m} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${i("to")} value=${r.high} placeholder=${r.low}
        onInput=${c("high")} />`})()}</div>
    <p class="tables-odds" data-tier=${he.find(m=>Ne(e,m)===d)}>
      ${o&&l`<span>${fi(o.odds[t])}</span> <small>${!u&&d}</small>`}
    </p>
    ${n?l`<p class="tables-text">${r.text}</p>`:l`<textarea class="tables-text" rows="2" ...${x("Row","text")} aria-label=${i("text")}
            placeholder=${`Row ${t+1}: what goes wrong?`} value=${r.text} onInput=${c("text")} />
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${s}>✕</button>`}
  </li>`}function Oa({draft:e,found:t,fixed:o,page:n=0,removed:a,onChange:s}){let r=S(),i=Oe(r),{rows:c}=e,u=(_,v,...k)=>[...c.slice(0,_),...k,...c.slice(_+v)],d=(_,v)=>{i(`[data-row="${_}"] textarea`),s({rows:u(_,0,v),page:Aa(_),removed:null})},p=_=>{i(".tables-restore");let v=Aa(c.length-2);s({rows:u(_,1),page:Math.min(n,v),removed:{at:_,row:c[_]}})},m=n*Xt,$=_=>l`<${Gt} count=${c.length} size=${Xt} page=${n} onPage=${_} />`,h=c.slice(m,m+Xt).map((_,v)=>{let k=m+v;return l`<${hi} key=${k} ...${{draft:e,at:k,found:t,fixed:o}} onRemove=${()=>p(k)}
      onChange=${b=>s({rows:u(k,1,b)})} />`});if(a&&!o){let _=Math.max(0,Math.min(a.at-m,h.length));h.splice(_,0,l`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>d(a.at,a.row)}>Put the removed row back</button></li>`)}return l`<div class="stack" ref=${r}>
    ${$(_=>s({page:_}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${h}</ol>
    ${$(_=>{i(".tables-pager select"),s({page:_})})}
    ${!o&&l`<button type="button" class="button" disabled=${c.length>=Yt}
      onClick=${()=>d(c.length,Ea(e))}>Add a row</button>`}
  </div>`}var Ma=" (copy)",Na=(e,t)=>`${pe(e)}?${new URLSearchParams({version:t})}`,Pa=({version:e,draft:t})=>({version:e,draft:t,edited:!1,theirs:null,page:0,removed:null});function _i(e,t){if(!t)return{version:"",edited:!0,theirs:null};if(t.version===e.version)return{theirs:null};let o={version:t.version,draft:zt(t.table)};return e.edited&&JSON.stringify(e.draft)!==JSON.stringify(o.draft)?{theirs:o}:Pa(o)}function Ra({draft:e}){let t=[...e.name].slice(0,A-Ma.length).join("")+Ma;return{draft:{...e,name:t},edited:!0,saved:null,version:null,fixed:!1,theirs:null}}function La({view:e,workspace:t,current:o,update:n,onClose:a}){let s=Ee(),r=S();r.current=e.library.find(m=>m.table===t.saved)?.version??"";let i=()=>!!o().saved&&o().version!==r.current;async function c(){let m=await We(pe(o().saved)).catch($=>{if($.code!=="not_found")throw $});n($=>_i($,m))}C(()=>{(i()||o().theirs)&&s.run(()=>o().saved&&c())},[r.current]);async function u(m){let{keys:[$]}=await z(de,JSON.stringify({tables:[m]}));return n(()=>({saved:$})),We(pe($))}async function d(m=o().version){let{draft:$,saved:h,edited:_,closed:v}=o();if(v||h&&!_)return;if(!$.name.trim())throw new Error("Give the table a name, then save it.");let k=Jt($);try{let{version:b}=await(h?wt(Na(h,m),JSON.stringify(k)):u(k));n(T=>({version:b,theirs:null,edited:T.draft!==$}))}catch(b){if(b.code!=="table_changed")throw b;await c()}}async function p(){let{draft:m,saved:$,version:h}=o();$&&(await ue(Na($,h)),n(()=>({saved:null,closed:!0})),B(`Deleted ${m.name}.`),a())}return{busy:s.busy,problem:s.problem,behind:i(),save:()=>s.run(d),remove:()=>s.run(p),copy:()=>s.run(()=>n(Ra)),keepBoth:()=>s.run(()=>o().theirs&&(n(Ra),d())),keepMine:()=>s.run(()=>d(t.theirs.version)),keepTheirs:()=>s.run(()=>n(m=>m.theirs&&Pa(m.theirs)))}}var Ba=({saving:e})=>l`<div class="tables-conflict stack" role="group" aria-label="Two versions">
  <p role="alert">
    <b>Another device has changed this table.</b> Your edits are not saved yet. Keep both saves yours as a copy.
  </p>
  <div class="row even">
    <${O} label="Keep theirs" question="Throw away your unsaved changes?" yes="Throw away"
      onConfirm=${e.keepTheirs} />
    <${O} label="Keep mine" question="Replace the other device's changes? Undo cannot bring them back."
      yes="Replace" onConfirm=${e.keepMine} />
    <${f} class="primary" onClick=${e.keepBoth}>Keep both<//>
  </div>
</div>`;var bi=250,gi=[["simple","Simple"],["advanced","Advanced"]],vi=[["severity","Severity"],["rarity","Rarity"]],Ia=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:""}))});function yi(e,t){let o=ne(()=>JSON.stringify(Ia(e)),[e]),[n,a]=g(t?{shape:o,found:t}:{}),s=S(Promise.resolve());return C(()=>{if(o===n.shape)return;let r=!0;async function i(){if(r)try{let u=await z(`${de}/odds`,JSON.stringify(Jt(Ia(e))));r&&a({shape:o,found:u})}catch(u){r&&a({problem:u.message})}}let c=setTimeout(()=>s.current=s.current.then(i),bi);return()=>{r=!1,clearTimeout(c)}},[o]),{...n,stale:o!==n.shape}}function wi({draft:e,edit:t}){let o=a=>({value:e[a],onInput:s=>t({[a]:s.target.value})}),n=a=>a!==e.kind&&t(Ta(e,a));return l`<div class="tables-settings">
    <${y} label="Table name"><input maxlength=${A} ...${o("name")} /><//>
    <div class="row fields">
      <${y} label="Dice">
        <input ...${x("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} ...${o("formula")} />
      <//>
      ${kt.map(a=>l`<${f} onClick=${()=>t({formula:a})}>${a}<//>`)}
    </div>
    <${J} label="Kind" options=${gi} value=${e.kind} onChoose=${n} />
    <${J} label="Tiers named by" options=${vi} value=${e.tiers}
      onChoose=${a=>t({tiers:a})} />
  </div>`}function xi({saved:e,edited:t,version:o},{busy:n,behind:a,problem:s}){return n?"Working\u2026":e&&o===""?"Deleted on another device. Save it to keep it":t||!e?"Not saved yet":a?s?"Out of date. Go back and open it again":"Working\u2026":"Saved"}function Fa(e){let{view:t,workspace:o,examined:n,update:a,onClose:s}=e,{draft:r,saved:i,fixed:c,edited:u,page:d,removed:p,theirs:m}=o,{found:$,problem:h,stale:_}=yi(r,n),v=La(e),k=t.library.some(q=>q.table===i),b=q=>a(Pe=>({draft:{...Pe.draft,...q},edited:!0}));function T({rows:q,...Pe}){q&&b({rows:q}),a(()=>Pe)}let W=u?l`<${O} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${s} />`:l`<${f} onClick=${s}>Back<//>`,G=(q,Pe)=>l`<a class="button" download href=${`${pe(i)}/export.${q}`}>${Pe}</a>`,tt=[...Object.values(t.scale_tables),...Object.values(t.places).map(q=>q.table)].includes(i)?" A place or scale still draws from it.":"",te=$?.warnings??[],_e=r.rows.filter(q=>!q.text.trim()).length,Q=[xi(o,v),h?"no odds":te.length>0&&U(te.length,"warning"),_e>0&&U(_e,"blank row")];return l`<${w} title=${r.name.trim()||"New table"} aside=${W} class=${_?"tables-stale":""}>
    ${c?l`<p class="muted">Built in, and rolled on ${r.formula}. Copy it to make it your own.</p>`:l`<${wi} draft=${r} edit=${b} />`}
    <${Oa} ...${{draft:r,fixed:c,page:d,removed:p}} onChange=${T}
      found=${$?.odds.length===r.rows.length?$:null} />
    <${Ht} warnings=${te} />
    ${k&&l`<div class="row even">
      ${!u&&G("csv","Export CSV")} ${!u&&G("md","Export Markdown")}
      ${!c&&l`<${f} onClick=${v.copy}>Copy<//>
        <${O} label="Delete" class="danger" onConfirm=${v.remove}
          question=${`Delete ${r.name}? Undo cannot bring it back.${tt}`} />`}
    </div>`}
    <div class="tables-bar">
      ${m&&l`<${Ba} saving=${v} />`}
      <div class="grow">
        <p role="status">${c?"Built in":Q.filter(Boolean).join(" \xB7 ")}</p>
        <${Ae} text=${v.problem??h} />
        ${!v.problem&&te.length>0&&l`<small aria-hidden="true">${te[0]}</small>`}
      </div>
      ${!m&&l`<${f} class="primary" onClick=${c?v.copy:v.save}>${c?"Copy":"Save table"}<//>`}
    </div>
  <//>`}var Da=ho/2**20,tn=25,ki=e=>new Blob(["\uFEFF",e]);function Si({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=g(0),[r,i]=g(o),c=({low:u,high:d,tier:p})=>e.kind==="simple"?Ne(e,p):u===d?u:`${u}\u2013${d}`;return l`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${A} value=${e.name}
        onInput=${u=>n({name:u.target.value})} />
    </div>
    <details open=${r} onToggle=${u=>i(u.target.open)}>
      <summary>${U(e.rows.length,"row")} on ${e.formula}</summary>
      ${r&&l`<div class="stack">
        <${Gt} count=${e.rows.length} size=${tn} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*tn,(a+1)*tn).map(u=>l`<dt>${c(u)}</dt><dd>${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function Ci(e,t){let o=new Set(e.filter(a=>!t.some(s=>s.table===a))).size,n=e.length-o;return o?`Saved ${U(o,"table")}.${n?` Left out ${U(n,"duplicate")}.`:""}`:`Nothing was added: you have ${n===1?"that table":"those tables"} already.`}function Ua({view:e,workspace:{pasted:t,reading:o},current:n,update:a,onClose:s}){let r=Ee(),i=S(),c=Oe(i),u=o?.tables.filter(b=>!b.left)??[],d=b=>r.run(async()=>{if(b.size>ho)throw new Error(`That is over ${Da} MB. Split it into smaller files.`);let T=await z(`${de}/preview?${new URLSearchParams({name:b.name??""})}`,b);a(()=>({reading:T}))});async function p({target:b}){b.files[0]&&await d(b.files[0]),b.value=""}let m=b=>T=>a(({reading:W})=>({reading:{...W,tables:W.tables.map((G,re)=>re===b?{...G,...T}:G)}})),$=()=>r.run(async()=>{if(n().closed)return;let b=u.map(({left:W,...G})=>({...G,name:G.name.trim()}));if(b.some(W=>!W.name))throw new Error("Give each table a name, then save.");let{keys:T}=await z(de,JSON.stringify({tables:b}));a(()=>({closed:!0})),B(Ci(T,e.library)),s()});function h(){if(!o)return s();c("textarea"),a(()=>({reading:null}))}let _=()=>l`
    <p class="muted">
      Foundry VTT, Roll20, Markdown, CSV, TSV or a plain list, up to ${Da} MB and ${U(Yt,"row")}.
      You see what was read before anything is saved.
    </p>
    <${y} label="Upload a file"><input type="file" onChange=${p} /><//>
    <${y} label="Or paste a table">
      <textarea rows="8" value=${t} onInput=${({target:{value:b}})=>a(()=>({pasted:b}))} />
    <//>`,v=()=>l`
    <${Ht} warnings=${o.warnings} />
    <ul class="rows">
      ${o.tables.map((b,T)=>l`<${Si} key=${T} table=${b} at=${T}
        startOpen=${o.tables.length===1} onChange=${m(T)} />`)}
    </ul>`,k=o&&`${U(o.tables.length,"table")}, ${U(o.warnings.length,"warning")}`;return l`<div ref=${i}>
    <${w} title=${o?"Preview":"Import"} aside=${l`<${f} onClick=${h}>Back<//>`}>
      <div class="stack">${o?v():_()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${r.busy?"Working\u2026":k}</p>
          <${Ae} text=${r.problem} />
        </div>
        <${f} class="primary" disabled=${o?u.length===0:!t.trim()}
          onClick=${o?$:()=>d(ki(t))}>
          ${o?`Save ${U(u.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function Ti({view:e,onOpen:t}){let o=Ee(),n=qt(e.library),a=s=>o.run(async()=>{let{table:r,examination:i,version:c}=await We(pe(s.table));t({saved:s.table,version:c,fixed:s.built_in,draft:zt(r)},i)});return l`<${w} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(s=>l`<li key=${s.table}>
          <button type="button" onClick=${()=>a(s)}>
            <span class="grow">
              <b>${n.get(s.table)}</b>
              <small>${s.formula} · ${U(s.rows,"row")}${s.built_in&&" \xB7 built in"}</small>
            </span>
            ${s.table===e.table&&l`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ae} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>t({draft:en("simple")})}>New simple table<//>
      <${f} onClick=${()=>t({draft:en("advanced")})}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total.</small>
  <//>`}function Zt({view:e}){let[t,o]=fa("tables",null),n=S(),a=S(),s=Oe(n),r=S({workspace:t}),i=r.current;function c(d,p){r.current===i&&(r.current={workspace:d},a.current=p,s(".card-head button, .tables-library button"),o(d))}let u={workspace:t,current:()=>i.workspace,update(d){i.workspace={...i.workspace,...d(i.workspace)},r.current===i&&o(i.workspace)},onClose:()=>c(null)};return l`<div class="tables" ref=${n}>
    ${!t&&l`<${Ti} view=${e} onOpen=${c} />`}
    ${t?.draft&&l`<${Fa} view=${e} examined=${a.current} ...${u} />`}
    ${t&&!t.draft&&l`<${Ua} view=${e} ...${u} />`}
  </div>`}Zt.belongsToTheBox=!0;var Wa=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function on({view:e,send:t}){let o=N({...ke("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=N({name:""},"region"),[a,s]=g(null),r=Object.entries(e.watch_sets);async function i(){let p={watch_names:Se("Watch",o.values),watch_word:o.values.word.trim()},m=await t("configure",p);return m&&o.forget(),m}async function c(p){o.edited&&!await i()||await t("save_watch_set",{name:p})&&(n.forget(),B(`Kept these names for ${p}.`))}function u(){let p=n.values.name.trim(),m=new Map(r).get(p);if(!m||!o.edited&&Wa(m,e.watches))return c(p);let $=`${p} has names already: ${m.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>c(p)})}function d(p){let m=async()=>await t("use_watch_set",{name:p})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${p}?`,yes:"Throw away",onYes:m}):m()}return l`<${w} title="Watches">
    <${E} onSubmit=${i}>
      <${Pt} kind="Watch" form=${o} />
      <div class="row fields">
        <${y} label="The word for one"><input required maxlength=${A} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${r.length>0&&l`<ul class="rows">
      ${r.map(([p,m])=>l`<li key=${p} class="row">
          <p class="grow"><b>${p}</b><small>${m.names.join(", ")}</small></p>
          <${f} aria-label="Use ${p}" disabled=${Wa(m,e.watches)} onClick=${()=>d(p)}>Use<//>
          <${f} aria-label="Remove ${p}" onClick=${()=>t("remove_watch_set",{name:p})}>Remove<//>
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${u}>
      <${y} label="Keep these names for a region">
        <input required maxlength=${A} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
    ${a&&l`<${Ge} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var P=(e,t)=>({Card:e,when:t}),Re=e=>e.mode==="overflow",Qt=e=>!Re(e),qa=e=>Re(e)&&e.overflow?.ended===!1,Ei=e=>Re(e)&&!qa(e),ja=e=>e.ready_pools.on,nn=e=>e.party.on,Ha=[{id:"play",title:"Play",waiting:e=>e.pending.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[P(Ao,Qt),P(yo,Qt),P(Ro,Re)],[P(Bo,qa),P(Fo,Ei),P(jt,Qt)],[P(jt,Re),P(Uo,Qt),P(No)]]},{id:"bowls",title:"Bowls",when:Re,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[P(Zo)],[P(Ho)]]},{id:"party",title:"Party",when:e=>ja(e)||nn(e),waiting:e=>e.claims.length+(nn(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[P(Ko,ja)],[P(Do,nn)],[P(Co)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[P(Oo)],[P(on)],[P(xo)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[P(Zt)],[P(jo)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[P(Mo)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[P(Qo),P(wo)],[P(ko),P(Rt),P(Wt)],[P(Yo)]]}];var Ga=(e,t)=>e.filter(o=>o.when?.(t)??!0);function Ai(){let[e,t]=g(location.hash);return C(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function Oi({children:e}){let[t]=Bn(o=>console.error(o));return t?l`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function Mi({tab:e,shown:t,view:o,send:n}){let a=S(null);t&&(a.current=o);let s=a.current;if(!s)return null;let r=({Card:i})=>l`<${Oi} key=${i}>
    <${i} key=${i.belongsToTheBox??s.campaign_id} view=${s} send=${n} />
  <//>`;return l`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(i=>l`<div class="column">${Ga(i,s).map(r)}</div>`)}
  </div>`}function Ni({tabs:e,current:t,view:o}){return l`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>l`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${Ve} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&l`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function Ri({view:e,status:t}){let[o,n]=g("");return l`<div class="banners" role="alert">
    ${t==="offline"&&l`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&l`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&l`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function Pi(){let{view:e,status:t,send:o,reopen:n}=ds(),a=Ai();if(t==="unpaired")return l`<main class="unpaired"><${_o} onPaired=${n} /></main>`;e&&Wn(e);let s=e?Ga(Ha,e):[],r=s.find(i=>i.id===a)??s[0];return l`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&l`<${Ni} tabs=${s} current=${r} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${Ri} view=${e} status=${t} />
      ${s.map(i=>l`<${Mi} key=${i.id} tab=${i} shown=${i===r} view=${e} send=${o} />`)}
      ${e&&l`<${$s} view=${e} send=${o} />`}
      <p class="spoken" aria-live="polite">${e&&`${Un(e)} ${gt(e)}`}</p>
    </main>
  </div>`}rn();Cn(l`<${Pi} /><${rs} />`,document.getElementById("app"));
