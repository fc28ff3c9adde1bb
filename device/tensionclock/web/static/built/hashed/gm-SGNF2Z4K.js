/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var es="button, a, summary, label, input, select, textarea",$l="select, textarea, input:not([type=checkbox], [type=file])",Qn=({x:e,y:t})=>document.elementsFromPoint(e,t).find(o=>o.matches(es));function ts(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,o,n;function a(){clearTimeout(o),o=setTimeout(()=>e.remove(),350)}function s(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),a()}function r({target:m,detail:p,clientX:d,clientY:$}){let h=p===0,_=m===e?i({x:d,y:$}):m.closest(es);h||!_||_.matches($l)||(t={x:d,y:$,control:_,under:_,words:_.textContent},clearTimeout(n),n=setTimeout(()=>t=null,3e3),s(),m===e&&_.click())}let i=m=>t?.control.matches("[data-repeats]")&&Qn(m)===t.control&&t.control;function c(){if(!t)return;let m=Qn(t),p=m?.textContent;m===t.under&&p===t.words||(Object.assign(t,{under:m,words:p}),(m||e.isConnected)&&s())}addEventListener("click",r,{capture:!0}),addEventListener("pointerdown",({target:m})=>m===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(o)),e.addEventListener("mousedown",m=>m.preventDefault());for(let m of["pointerup","pointercancel"])addEventListener(m,a);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(c).observe(document.body,u)}var ns=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var r=t[s++],i=t[s]?(t[0]|=r?1:2,o[t[s++]]):t[++s];r===3?n[0]=i:r===4?n[1]=Object.assign(n[1]||{},i):r===5?(n[1]=n[1]||{})[t[++s]]=i:r===6?n[1][t[++s]]+=i+"":r?(a=e.apply(i,ns(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},os=new Map;function ss(e){var t=os.get(this);return t||(t=new Map,os.set(this,t)),(t=ns(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,r="",i="",c=[0],u=function(d){s===1&&(d||(r=r.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,d,r):s===3&&(d||r)?(c.push(3,d,r),s=2):s===2&&r==="..."&&d?c.push(4,d,0):s===2&&r&&!d?c.push(5,0,!0,r):s>=5&&((r||!d&&s===5)&&(c.push(s,0,r,a),s=6),d&&(c.push(s,d,0,a),s=6)),r=""},m=0;m<o.length;m++){m&&(s===1&&u(),u(m));for(var p=0;p<o[m].length;p++)n=o[m][p],s===1?n==="<"?(u(),c=[c],s=3):r+=n:s===4?r==="--"&&n===">"?(s=1,r=""):r=n+r[0]:i?n===i?i="":r+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=r,r=""):n==="/"&&(s<5||o[m][p+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):r+=n),s===3&&r==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var Rt,U,cs,fl,we,as,us,ms,Io,Tt,et,ds,Fo,Bo,Do,hl,Ot={},Nt=[],_l=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Lt=Array.isArray;function be(e,t){for(var o in t)e[o]=t[o];return e}function Uo(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Wo(e,t,o){var n,a,s,r={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:r[s]=t[s];if(arguments.length>2&&(r.children=arguments.length>3?Rt.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)r[s]===void 0&&(r[s]=e.defaultProps[s]);return Et(e,r,n,a,null)}function Et(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++cs,__i:-1,__u:0};return a==null&&U.vnode!=null&&U.vnode(s),s}function Pt(e){return e.children}function At(e,t){this.props=e,this.context=t}function Oe(e,t){if(t==null)return e.__?Oe(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?Oe(e):null}function bl(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=be({},t);s.__v=t.__v+1,U.vnode&&U.vnode(s),jo(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??Oe(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,_s(n,s,a),t.__e=t.__=null,s.__e!=o&&ps(s)}}function ps(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),ps(e)}function rs(e){(!e.__d&&(e.__d=!0)&&we.push(e)&&!Mt.__r++||as!=U.debounceRendering)&&((as=U.debounceRendering)||us)(Mt)}function Mt(){try{for(var e,t=1;we.length;)we.length>t&&we.sort(ms),e=we.shift(),t=we.length,bl(e)}finally{we.length=Mt.__r=0}}function $s(e,t,o,n,a,s,r,i,c,u,m){var p,d,$,h,_,y,C=n&&n.__k||Nt,g=t.length;for(c=gl(o,t,C,c,g),p=0;p<g;p++)($=o.__k[p])!=null&&(d=$.__i!=-1&&C[$.__i]||Ot,$.__i=p,y=jo(e,$,d,a,s,r,i,c,u,m),h=$.__e,$.ref&&d.ref!=$.ref&&(d.ref&&Ho(d.ref,null,$),m.push($.ref,$.__c||h,$)),_==null&&h!=null&&(_=h),4&$.__u?(c=fs($,c,e),d.__e&&(d.__e=null)):typeof $.type=="function"&&y!==void 0?c=y:h&&(c=h.nextSibling),$.__u&=-7);return o.__e=_,c}function gl(e,t,o,n,a){var s,r,i,c,u,m=o.length,p=m,d=0;for(e.__k=new Array(a),s=0;s<a;s++)(r=t[s])!=null&&typeof r!="boolean"&&typeof r!="function"?(typeof r=="string"||typeof r=="number"||typeof r=="bigint"||r.constructor==String?r=e.__k[s]=Et(null,r,null,null,null):Lt(r)?r=e.__k[s]=Et(Pt,{children:r},null,null,null):r.constructor===void 0&&r.__b>0?r=e.__k[s]=Et(r.type,r.props,r.key,r.ref?r.ref:null,r.__v):e.__k[s]=r,c=s+d,r.__=e,r.__b=e.__b+1,i=null,(u=r.__i=yl(r,o,c,p))!=-1&&(p--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>m?d--:a<m&&d++),typeof r.type!="function"&&(r.__u|=4)):u!=c&&(u==c-1?d--:u==c+1?d++:(u>c?d--:d++,r.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<m;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=Oe(i)),gs(i,i));return n}function fs(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=fs(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=Oe(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function yl(e,t,o,n){var a,s,r,i=e.key,c=e.type,u=t[o],m=u!=null&&(2&u.__u)==0;if(u===null&&i==null||m&&i==u.key&&c==u.type)return o;if(n>(m?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[r=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return r}return-1}function ls(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||_l.test(t)?o:o+"px"}function Ct(e,t,o,n,a){var s,r;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||ls(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||ls(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(ds,"$1")),r=t.toLowerCase(),t=r in e||t=="onFocusOut"||t=="onFocusIn"?r.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[et]=n[et]:(o[et]=Fo,e.addEventListener(t,s?Do:Bo,s)):e.removeEventListener(t,s?Do:Bo,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function is(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Tt]==null)t[Tt]=Fo++;else if(t[Tt]<o[et])return;return o(U.event?U.event(t):t)}}}function jo(e,t,o,n,a,s,r,i,c,u){var m,p,d,$,h,_,y,C,g,S,N,R,G,A,z,E,M=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(m=U.__b)&&m(t);e:if(typeof M=="function"){p=r.length;try{if(g=t.props,S=M.prototype&&M.prototype.render,N=(m=M.contextType)&&n[m.__c],R=m?N?N.props.value:m.__:n,o.__c?C=(d=t.__c=o.__c).__=d.__E:(S?t.__c=d=new M(g,R):(t.__c=d=new At(g,R),d.constructor=M,d.render=wl),N&&N.sub(d),d.state||(d.state={}),d.__n=n,$=d.__d=!0,d.__h=[],d._sb=[]),S&&d.__s==null&&(d.__s=d.state),S&&M.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=be({},d.__s)),be(d.__s,M.getDerivedStateFromProps(g,d.__s))),h=d.props,_=d.state,d.__v=t,$)S&&M.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),S&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(S&&M.getDerivedStateFromProps==null&&g!==h&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(g,R),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(g,d.__s,R)===!1){t.__v!=o.__v&&(d.props=g,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(K){K&&(K.__=t)}),Nt.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&r.push(d),i=Oe(o);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(g,d.__s,R),S&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(h,_,y)})}if(d.context=R,d.props=g,d.__P=e,d.__e=!1,G=U.__r,A=0,S)d.state=d.__s,d.__d=!1,G&&G(t),m=d.render(d.props,d.state,d.context),Nt.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,G&&G(t),m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++A<25);d.state=d.__s,d.getChildContext!=null&&(n=be(be({},n),d.getChildContext())),S&&!$&&d.getSnapshotBeforeUpdate!=null&&(y=d.getSnapshotBeforeUpdate(h,_)),z=m!=null&&m.type===Pt&&m.key==null?bs(m.props.children):m,i=$s(e,Lt(z)?z:[z],t,o,n,a,s,r,i,c,u),d.base=t.__e,t.__u&=-161,d.__h.length&&r.push(d),C&&(d.__E=d.__=null)}catch(K){if(r.length=p,t.__v=null,c||s!=null){if(K.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(E=s.length;E--;)Uo(s[E])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),K.then||hs(t),U.__e(K,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=vl(o.__e,t,o,n,a,s,r,c,u);return(m=U.diffed)&&m(t),128&t.__u?void 0:i}function hs(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(hs))}function _s(e,t,o){for(var n=0;n<o.length;n++)Ho(o[n],o[++n],o[++n]);U.__c&&U.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){U.__e(s,a.__v)}})}function bs(e){return typeof e!="object"||e==null||e.__b>0?e:Lt(e)?e.map(bs):e.constructor!==void 0?null:be({},e)}function vl(e,t,o,n,a,s,r,i,c){var u,m,p,d,$,h,_,y=o.props||Ot,C=t.props,g=t.type;if(g=="svg"?a="http://www.w3.org/2000/svg":g=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!g&&(g?$.localName==g:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(g==null)return document.createTextNode(C);e=document.createElementNS(a,g,C.is&&C),i&&(U.__m&&U.__m(t,s),i=!1),s=null}if(g==null)y===C||i&&e.data==C||(e.data=C);else{if(s=g=="textarea"&&C.defaultValue!=null?null:s&&Rt.call(e.childNodes),!i&&s!=null)for(y={},u=0;u<e.attributes.length;u++)y[($=e.attributes[u]).name]=$.value;for(u in y)$=y[u],u=="dangerouslySetInnerHTML"?p=$:u=="children"||u in C||u=="value"&&"defaultValue"in C||u=="checked"&&"defaultChecked"in C||Ct(e,u,null,$,a);for(u in C)$=C[u],u=="children"?d=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?h=$:u=="checked"?_=$:i&&typeof $!="function"||y[u]===$||Ct(e,u,$,y[u],a);if(m)i||p&&(m.__html==p.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(p&&(e.innerHTML=""),$s(t.type=="template"?e.content:e,Lt(d)?d:[d],t,o,n,g=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,r,s?s[0]:o.__k&&Oe(o,0),i,c),s!=null)for(u=s.length;u--;)Uo(s[u]);i&&g!="textarea"||(u="value",g=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||g=="progress"&&!h||g=="option"&&h!=y[u])&&Ct(e,u,h,y[u],a),u="checked",_!=null&&_!=e[u]&&Ct(e,u,_,y[u],a))}return e}function Ho(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){U.__e(a,o)}}function gs(e,t,o){var n,a;if(U.unmount&&U.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||Ho(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){U.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&gs(n[a],t,o||typeof e.type!="function");o||Uo(e.__e),e.__c=e.__=e.__e=void 0}function wl(e,t,o){return this.constructor(e,o)}function ys(e,t,o){var n,a,s,r;t==document&&(t=document.documentElement),U.__&&U.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],r=[],jo(t,e=(!n&&o||t).__k=Wo(Pt,null,[e]),a||Ot,Ot,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?Rt.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,r),_s(s,e,r),e.props.children=null}Rt=Nt.slice,U={__e:function(e,t,o,n){for(var a,s,r;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),r=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),r=a.__d),r)return a.__E=a}catch(i){e=i}throw e}},cs=0,fl=function(e){return e!=null&&e.constructor===void 0},At.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=be({},this.state),typeof e=="function"&&(e=e(be({},o),this.props)),e&&be(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),rs(this))},At.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),rs(this))},At.prototype.render=Pt,we=[],us=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,ms=function(e,t){return e.__v.__b-t.__v.__b},Mt.__r=0,Io=Math.random().toString(8),Tt="__d"+Io,et="__a"+Io,ds=/(PointerCapture)$|Capture$/i,Fo=0,Bo=is(!1),Do=is(!0),hl=0;var xe,H,qo,vs,Bt=0,As=[],Y=U,ws=Y.__b,xs=Y.__r,ks=Y.diffed,Ss=Y.__c,Cs=Y.unmount,Ts=Y.__;function Ie(e,t){Y.__h&&Y.__h(H,e,Bt||t),Bt=0;var o=H.__H||(H.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function b(e){return Bt=1,xl(Ns,e)}function xl(e,t,o){var n=Ie(xe++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):Ns(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=H,!H.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var m=!1,p=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){m=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(p=!0)}}),s){var d=s.call(this,i,c,u);return m?d||p:d}return!m||p};H.__f=!0;var s=H.shouldComponentUpdate,r=H.componentWillUpdate;H.componentWillUpdate=function(i,c,u){if(this.__e){var m=s;s=void 0,a(i,c,u),s=m}r&&r.call(this,i,c,u)},H.shouldComponentUpdate=a}return n.__N||n.__}function T(e,t){var o=Ie(xe++,3);!Y.__s&&Ko(o.__H,t)&&(o.__=e,o.u=t,H.__H.__h.push(o))}function fe(e,t){var o=Ie(xe++,4);!Y.__s&&Ko(o.__H,t)&&(o.__=e,o.u=t,H.__h.push(o))}function k(e){return Bt=5,de(function(){return{current:e}},[])}function de(e,t){var o=Ie(xe++,7);return Ko(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Os(e){var t=Ie(xe++,10),o=b();return t.__=e,H.componentDidCatch||(H.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ke(){var e=Ie(xe++,11);if(!e.__){for(var t=H.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function kl(){for(var e;e=As.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(It),t.__h.some(Go),t.__h=[]}catch(o){t.__h=[],Y.__e(o,e.__v)}}}Y.__b=function(e){H=null,ws&&ws(e)},Y.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Ts&&Ts(e,t)},Y.__r=function(e){xs&&xs(e),xe=0;var t=(H=e.__c).__H;t&&(qo===H?(t.__h=[],H.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(It),t.__h.some(Go),t.__h=[],xe=0)),qo=H},Y.diffed=function(e){ks&&ks(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(As.push(t)!==1&&vs===Y.requestAnimationFrame||((vs=Y.requestAnimationFrame)||Sl)(kl)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),qo=H=null},Y.__c=function(e,t){t.some(function(o){try{o.__h.some(It),o.__h=o.__h.filter(function(n){return!n.__||Go(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],Y.__e(n,o.__v)}}),Ss&&Ss(e,t)},Y.unmount=function(e){Cs&&Cs(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{It(n)}catch(a){t=a}}),o.__H=void 0,t&&Y.__e(t,o.__v))};var Es=typeof requestAnimationFrame=="function";function Sl(e){var t,o=function(){clearTimeout(n),Es&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Es&&(t=requestAnimationFrame(o))}function It(e){var t=H,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),H=t}function Go(e){var t=H;e.__c=e.__(),H=t}function Ko(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Ns(e,t){return typeof t=="function"?t(e):t}var l=ss.bind(Wo);var Ms="Pair a phone";var Rs={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},Ls=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Ps=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],Is={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},Vo=[178,196,200],Bs=[[58,64,66],[27,30,32]];var he=6,Yo={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},tt={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},ot={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},Ds={minutes:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],hours:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],days:[{name:"A day",minutes:1440,cost:"1 die"},{name:"A week",minutes:8640,cost:"one roll"}],delve:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],daily:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}]},Dt={minutes:10,hours:240,days:1440,delve:10,daily:240},Fs=["daily","hours","days"],nt={Dungeon:{table:"dungeon",scale:null},Wilderness:{table:"wilderness",scale:null},Town:{table:"town",scale:null}},Ft=6,ie={minutes:1,hours:60,days:1440,weeks:8640},Us=["dice","minutes"],Ut=["conflict","scene","subplot","adventure"],Ne=["1d8+1d12","2d10"],zo=26,Ws="\\[\\[(?<name>[^\\[\\]\\n]{1,100})\\]\\]",js=4,Be={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},Hs={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},qs={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},st={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},Gs={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},Ks=["tapered","straight","round"];var Vs={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},Ys=32e6,zs=64e6,Js={header:"The first row is a header",join:"Join wrapped lines",split:"One table for each column"},Jo=5242880,B=80,Wt={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6},headline:{maxlength:40}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3},headline:{maxlength:40}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},mark_seen:{effects:{max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_days:{count:{min:1,max:30}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_preset:{name:{maxlength:80},amount:{min:1,max:999}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_note:{text:{maxlength:1e3}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var D=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,ge=(e,t,o=`${t}s`)=>e?D(e,t,o):`No ${o}`,X=e=>ge(e,"die","dice"),Xo=e=>D(e,"bonus die","bonus dice");var Cl={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},at=e=>`${Math.round(e*100)}%`,rt=e=>e==="success"||e==="critical";var jt=(e,t)=>e.players.find(({player:o})=>o===t),lt=(e,{player:t,move:o})=>`${jt(e,t).name} ${Cl[o]}`;function it({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Xs(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${jt(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${ge(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Ht({bet:e,bet_result:t,afloat:o,sunk:n}){return`Bet ${e}${t?`, ${t}`:""} \xB7 ${n?`sank after ${o}`:`${o} afloat`}`}function qt(e){return e?`Overflow. ${`The water is ${at(e.water)} of the way to the rim, and the Boat ${at(e.boat)} of the way to sinking.`} ${it(e)}`.trim():"Overflow. No game yet."}var Gt=e=>e[0].toUpperCase()+e.slice(1),Zs=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),Tl=e=>e.torch&&e.torch_burnt===Ft,Kt=e=>e.mode==="overflow"?qt(e.overflow):Zs([e.label,e.detail,X(e.dice),Tl(e)&&"The torch is out",e.paused&&"Paused"]),El=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,Qs=e=>Zs(e.news.items.filter(t=>!El(t,e)).map(t=>t.text));function ae(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function re(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Vt=new Map,Me=null;function ea({campaign_id:e,campaign:t,campaigns:o}){Me=Object.assign(Vt.get(e)??{waiting:new Map},{id:e,name:t}),Vt.set(e,Me);for(let[n,a]of Vt)o.includes(a.name)||(Vt.delete(n),re(`drafts.${n}`,null))}function pe(e,t){let[o,n]=de(()=>[Me,Me?.waiting.get(e)??{value:t}],[]),[,a]=b();fe(()=>(o?.waiting.delete(e),()=>e&&o!==Me&&o?.waiting.set(e,n)),[]);function s(r){n.value=r instanceof Function?r(n.value):r,a({})}return[n.value,s]}function L(e,t){let[o,n]=pe(t,{}),a={...e,...o},s=(r,i)=>n(c=>({...c,[r]:i}));return{values:a,edits:o,edited:Object.keys(o).length>0,set:s,bind:r=>({value:a[r],onInput:({target:i})=>s(r,i.value)}),forget:()=>n(r=>Object.fromEntries(Object.entries(r).filter(([i,c])=>o[i]!==c)))}}function Zo(e){let t=de(()=>`drafts.${Me.id}`,[]),[o,n]=pe(e,ae(t)?.[e]??null);return[o,s=>n(r=>{let i=s instanceof Function?s(r):s;return re(t,{...ae(t),[e]:i}),i})]}var ta=e=>ae(`drafts.${Me.id}`)?.[e]??null;function ye(e,t,o){let[n,a]=pe(o,[]),s=(r,i)=>r.some(c=>t(c)===t(i));return[...e,...n.filter(r=>!s(e,r))].map(r=>({key:t(r),item:r,gone:!s(e,r),editing:s(n,r),edit:()=>a(i=>[...i,r]),close:()=>a(i=>i.filter(c=>t(c)!==t(r)))}))}var Yt=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},oa=e=>e instanceof Blob||typeof e=="string";function Al(e,t){return e===void 0?{}:oa(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function De(e,t,o,n=oa(o)?12e4:8e3,a={}){let s,r;try{let m=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:m,...Al(o,a)});let p=await s.text();r=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new Yt(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return r;let{code:i="failed",message:c=`The box answered ${s.status}.`,plain:u}=r?.error??{};throw new Yt(s.status,i,u??c)}var oe=e=>De("GET",e),ct=e=>De("GET",e,void 0,12e4),zt=(e,t)=>De("PUT",e,t),Z=(e,t)=>De("POST",e,t),Se=e=>De("DELETE",e);function na(e,t={},o=8e3,n={}){return De("POST","/api/commands",{request_id:$e(),...t,type:e},o,n)}function $e(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var sa="That is blank. Type something that can be seen.",Ol=/[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;function Nl(e){let[t,o]=b([]),n=[...new Set(e.normalize().replace(/[ -~]/g,""))].slice(0,B).join("");return T(()=>{if(!n)return;let a=!0;return oe(`/api/screen/undrawable?${new URLSearchParams({text:n})}`).then(({characters:s})=>a&&o(s),()=>{}),()=>a=!1},[n]),t.filter(a=>n.includes(a))}function w({label:e,hint:t,class:o="",children:n}){let a=k(),[s,r]=b(""),[i,c]=b(!1);fe(()=>{let m=a.current.control;if(m?.type!=="text")return;let p=m.required?m.value:m.value.trim(),d=p!==""&&!Ol.test(p);m.setCustomValidity(d?sa:""),c(d),r(d?"":p)});let u=Nl(s);return l`<label ref=${a} class="field ${o}">
    <span>${e}</span>${n}${t&&l`<small>${t}</small>`}
    ${i&&l`<small class="error" role="alert">${sa}</small>`}
    ${u.length>0&&l`<small role="status">The box's screen cannot draw ${u.join(" ")}, and shows an empty box instead.</small>`}
  </label>`}var Ml=4e3,Rl=50,aa=()=>{},I=e=>aa({message:e});function ra(){let[e,t]=b(null);return aa=t,T(()=>{if(!e)return;let o=setTimeout(()=>t(null),Ml+Rl*e.message.length);return()=>clearTimeout(o)},[e]),l`<div class="toasts" role="status">${e&&l`<p class="toast">${e.message}</p>`}</div>`}function v({title:e,aside:t,class:o="",children:n}){let a=ke();return l`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}function O({onSubmit:e,class:t="stack",children:o,...n}){let a=k(!1);async function s(r){if(r.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return l`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>l`<button type="button" class="button ${e}" ...${o}>${t}</button>`,ve=({caption:e,class:t="",children:o,...n})=>l`<${f} class="captioned ${t}" ...${n}><span>${o}</span> ${e&&l`<small>${e}</small>`}<//>`;function ut({question:e,yes:t,onYes:o,onClose:n}){let a=k(),s=ke();T(()=>a.current.showModal(),[]);let r=()=>a.current.close();return l`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${r}>Cancel<//>
      <${f} class="primary" onClick=${()=>(r(),o())}>${t}<//>
    </div>
  </dialog>`}function F({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[r,i]=b(!1);return l`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${r&&l`<${ut} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function ee({label:e,options:t,value:o,onChoose:n}){let a=ke();return l`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,r])=>l`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${r}<//>`)}
    </div>
  </div>`}var W=({label:e,hint:t,on:o,onChange:n})=>l`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&l`<small>${t}</small>`}</span>
  </button>`,mt=({path:e})=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function Fe(){let e=k();return fe(()=>e.current?.focus(),[]),e}var Ll=JSON.parse(document.getElementById("preloaded").textContent),dt=e=>Ll[e]??null,la=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Pl=la(document),ia=e=>e.querySelector("meta[name=run]")?.content??null,ca=()=>{};function ua(){let[e,t]=b(()=>ia(document));return ca=t,e}async function ma(){let e=await fetch(location.pathname).then(o=>o.ok&&o.text()).catch(()=>null);if(!e)return;let t=new DOMParser().parseFromString(e,"text/html");la(t)===Pl?ca(ia(t)):location.reload()}var da=250,Il=3e3,pa=1500,Bl=8e3,Dl=2e4;function Jt(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],r=da,i=0,c=(_,y)=>s.push(setTimeout(y,_));function u(){s.forEach(clearTimeout),s=[]}function m(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function p(){m(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(pa,()=>i>1&&o("offline")),c(Bl,d),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),Dl)),r=da,o("live"),i>1&&ma()},a.onmessage=_=>t(JSON.parse(_.data)),a.onclose=d}async function d(){m();let _=i;c(pa,()=>o("offline"));let y=n&&await oe(n).then(()=>!1,C=>C.status===401);_===i&&(u(),o(y?"unpaired":"offline"),!y&&(c(r,p),r=Math.min(r*2,Il)))}let $=new AbortController,h=(_,y)=>addEventListener(_,y,{signal:$.signal});return h("visibilitychange",()=>document.hidden||p()),h("pageshow",_=>_.persisted&&p()),h("online",p),h("offline",p),h("focus",()=>a||p()),p(),{send(_){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(_)),!0)},reopen:p,close(){$.abort(),m()}}}var Xt="/api/gm/live",$a="/api/gm/state",Fl=1e4,Ul=3e3,Wl=400,jl=2e3,Hl="The box is out of reach, so that was not sent.",ql="The box was too slow to answer, so that was not sent.",Gl="The box did not answer. See whether that happened before you try again.",Kl=e=>new Promise(t=>setTimeout(t,e));async function Vl(e,t,o,n){let a={request_id:$e(),...t},s=!1;for(;Date.now()<o;){try{return await na(e,a,Ul,{"Campaign-Id":n})}catch(r){if(r.status!==0)throw r}s=!0,await Kl(Wl)}throw Object.assign(new Error(s?Gl:ql),{status:0})}function Yl(e,t){let o,n=dt(Xt),a=0,s=Promise.resolve(),r=Jt(Xt,{probe:$a,onStatus(m){(o!=="unpaired"||m==="live")&&t(o=m)},onMessage(m){a+=1,e(n=m)}});dt(Xt)||oe($a).catch(m=>m.status===401&&!o&&t(o="unpaired"));function i(m,p){a!==p||JSON.stringify(m)===JSON.stringify(n)||(e(n=m),setTimeout(()=>a===p&&r.reopen(),jl))}async function c(m,p,d,$){let h=a;try{let _=await Vl(m,p,d,$);return i(_.state,h),_}catch(_){return I(_.message),(_.status===0||_.status===401||_.code==="other_campaign")&&r.reopen(),null}}async function u(m,p={}){if(o==="offline")return I(Hl),null;let d=Date.now()+Fl,$=n.campaign_id;return s=s.then(()=>c(m,p,d,$)),s}return{send:u,reopen:r.reopen,close:r.close}}function fa(){let[e,t]=b(dt(Xt)),[o,n]=b("connecting"),a=de(()=>Yl(t,n),[]);return T(()=>a.close,[]),{view:e,status:o,...a}}var zl=700,Jl=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],ha=()=>Jl.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",pt=({name:e})=>l`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function Xl({code:e}){let t=k();return T(()=>t.current.focus(),[e]),l`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${pt} name="scale" /> for a second, and let go.</li>
      <li>Tap <${pt} name="add" /> to choose “${Ms}”.</li>
      <li>If the box shows ${e}, tap <${pt} name="add" />.</li>
      <li>Tap <${pt} name="scale" /> for “Yes, pair ${e}”, and then <${pt} name="add" />.</li>
    </ol>
    <p class="muted">Another code at step 3 is another phone's: tap SCALE until you see yours.</p>`}function Qo({onPaired:e}){let[t,o]=b(ha),[n,a]=b(null),[s,r]=b("");function i(u){if(u.state==="paired")return e();u.code?r(""):n&&r(`The code ${n} has lapsed. Ask again.`),a(u.code)}return T(()=>{let u=new AbortController,{signal:m}=u,p;async function d(){try{let $=await oe("/api/pairing");!m.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!m.aborted&&r("The box is not answering. Trying again\u2026")}clearTimeout(p),n&&!m.aborted&&(p=setTimeout(d,zl))}for(let $ of["online","visibilitychange"])addEventListener($,d,{signal:m});return d(),()=>(u.abort(),clearTimeout(p))},[n]),l`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?l`<${Xl} code=${n} />`:l`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${O} onSubmit=${()=>Z("/api/pairing",{name:t.trim()||ha()}).then(i,u=>r(u.message))}>
            <${w} label="This device's name">
              <input value=${t} maxlength=${B} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var Zl=6*3600*1e3;function Ql(){let e=ae("sitting");return Date.now()-e?.at<Zl?e:null}function _a(e){let t=ua(),o=k(),[,n]=b();function a(s){o.current={run:t,campaign:e.campaign_id,beat:e.news.beat,resuming:s,at:Date.now()},re("sitting",o.current)}if(e){let s=o.current??=Ql();s?.run!==t||s.campaign!==e.campaign_id?a(e.news.beat>0):s.beat!==e.news.beat&&a(!1)}return{on:!!o.current?.resuming,stop:()=>(a(!1),n({}))}}var ei=12e3;function ti(e,t,o){return e?.campaign_id!==t.campaign_id||t.news.beat!==e.news.beat+1||t.redo?!1:!e.redo||t.undo!==e.redo&&JSON.stringify(t.news)!==o}function ba(e,t){let[o,n]=b(null),a=k({}).current;fe(()=>{e&&(ti(a.view,e,a.undone)?n(e):e.news.beat<a.view?.news.beat&&(a.undone=JSON.stringify(a.view.news),n(null)),a.view=e)},[e]),T(()=>{if(!o?.news.skipped)return;let i=setTimeout(()=>n(null),ei);return()=>clearTimeout(i)},[o]);async function s(i,c){let u=e,m=await t(i,c);return m?.state.campaign_id===u.campaign_id&&m.state.news.beat>u.news.beat&&i!=="redo"&&n(m.state),m}return{skipped:o?.campaign_id===e?.campaign_id&&o?.news.beat===e?.news.beat&&o?.undo===e?.undo&&o?o.news.skipped:"",send:s}}var oi="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",ni="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",ga=({view:e,send:t,skipped:o})=>l`<div class="steps">
  <p class="skipped" role="status">${o&&l`Time passed: <b>${o}</b>. Undo takes it back.`}</p>
  <${f} class="undo ${o?"primary":""}" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${mt} path=${oi} /><span>Undo <small>${e.undo}</small></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${mt} path=${ni} />Redo
  <//>
  ${e.mode!=="overflow"&&l`<${f} class="pause ${e.paused?"primary":""}" disabled=${!!e.awaiting}
    onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>`}
</div>`;var si=[40,150,255],ya=[...Array(he).keys()],va=({mode:e,scale:t,dice:o})=>t==="daily"?Ls[o]:Is[t??e]??Ps[o],ai=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),en=e=>`rgb(${e.join(" ")})`,wa=e=>e.paused?Vo:e.mode==="overflow"?si:va(e)[0];function xa(e){let{dice:t}=e;if(e.paused)return ya.map(s=>s<t?Vo:Bs[s%2]);let[o,n,a]=va(e);return ya.map(s=>s<t?ai(o,n,s/Math.max(t-1,2)):a)}var Sa="600 100px Cinzel, Georgia, serif",ka=document.createElement("canvas").getContext("2d"),on=1.1,Ca=document.fonts.load(Sa).catch(()=>{});function tn(e){return ka.font=Sa,ka.measureText(e).width/100}function ri(e,t){let o=[];for(let n of e)o.length&&tn((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function Ta(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let r=t/s,i=m=>s<n/2.5&&tn(m)>r?[...m]:[m],c=ri(a.flatMap(i),r);if(c.length*s*on<=o&&c.every(m=>tn(m)<=r)||s<2)return{size:s,lines:c}}}var nn="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z",Ea=()=>l`<svg class="flame" viewBox="-7 -17 14 17" role="img" aria-label="A light:"><path d=${nn} /></svg>`;var Zt=90,Qt=71,li=2.6;function eo(e,t,o){let n=t*Math.PI/3+o*li/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var ii=[0,1,2,3,4,5].map(e=>`M${eo(Zt,e,1)}A${Zt} ${Zt} 0 0 1 ${eo(Zt,e+1,-1)}L${eo(Qt,e+1,-1)}A${Qt} ${Qt} 0 0 0 ${eo(Qt,e,1)}Z`);function Aa({text:e,name:t,y:o,width:n,height:a,largest:s}){let[r,i]=b(!1);T(()=>{Ca.then(()=>i(!0))},[]);let{size:c,lines:u}=de(()=>Ta(e,n,a,s),[e,r]),m=p=>o+c*(.35+on*(p-(u.length-1)/2));return l`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((p,d)=>l`<tspan x="0" y=${m(d).toFixed(2)}>${d?" ":""}${p}</tspan>`)}
    </text>
  `}function ci({burnt:e}){let t=-43+e*2.6,o=e===Ft;return l`
    <g class="clock-torch ${o?"out":""}">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      ${o?l`<path class="clock-line" d="M0 ${t-3}c-5-4 4-6 0-10s1-6 2-8" />`:l`<g class="clock-flame" transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
            <path fill="#ff8324" d=${nn} />
            <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
          </g>`}
    </g>
  `}function ui({view:e}){if(e.paused)return l`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return l`<${ci} burnt=${e.torch_burnt} />`;if(e.scale!=="daily")return l`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return l`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return l`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>l`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function Oa({view:e}){return l`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${Kt(e)}
      style=${{"--tint":en(wa(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${xa(e).map((t,o)=>l`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${ii[o]} style=${{color:en(t)}} />
      `)}
      <${ui} view=${e} />
      <${Aa} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${Aa} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":X(e.dice)}</text>
    </svg>
  `}var to=({face:e})=>l`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Rs[e]?.map(([t,o])=>l`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function Ue({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${X(e.count)}, faces not shown`;return l`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>l`<${to} face=${o} />`)}
    </span>
  `}function mi({count:e,answer:t}){let[o,n]=b([]),a=o.length===e,s=Array.from({length:e},(r,i)=>o[i]??null);return l`<div class="keypad">
      ${[1,2,3,4,5,6].map(r=>l`<button type="button" data-repeats aria-label="Face ${r}" disabled=${a}
          onClick=${()=>n(i=>[...i,r].slice(0,e))}><${to} face=${r} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(r=>l`<${to} face=${r} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function Na({awaiting:e,send:t}){let[o,n]=b(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return l`<${v} class="throw" title="Throw ${X(e.count)}${e.secret?" in secret":""}"
    aside=${l`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?l`<${mi} count=${e.count} answer=${a} />`:l`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function di({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===he-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${X(e.dice)}, then empty`:"No dice yet"]];return l`<div class="pairs">
    ${n.map(([a,s,r])=>l`<button type="button" class="action action-${a}" data-repeats=${a==="add"?"":void 0}
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${r}</span>
      </button>`)}
  </div>`}function sn({view:e,send:t}){return l`<section class="actions" aria-label="Actions">
    ${e.awaiting?l`<${Na} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:l`<${di} view=${e} send=${t} />`}
  </section>`}var Ra="/api/gm/library",pi="The box did not answer. Check your campaigns and tables before you try again.";async function La(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(pi)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.plain??n?.error?.message??`The box answered ${o.status}.`)}async function $i(e){let t=await La(e),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function Pa(e,t,o){if(t.size>o)throw new Error(`A backup is at most ${o/1e6} MB. Choose another file.`);return(await La(e,{method:"POST",body:t})).json()}var Ia=e=>Object.keys(e).length?" Where its tables differ from yours, both are kept.":"";async function fi(e){let{name:t,tables_moved:o}=await Pa("/api/gm/campaigns",e,Ys);return{message:`Imported \u201C${t}\u201D.${Ia(o)}`,name:t}}async function hi(e){let{added:t,moved:o,already_here:n}=await Pa(Ra,e,zs);return{message:`${t.length?`Restored ${D(t.length,"table")}.`:"Nothing was added."}${n?` The box had ${D(n,"table")} already.`:""}${Ia(o)}`}}function Ma({label:e,busy:t,onFile:o,children:n}){let a=k();async function s({target:r}){r.files[0]&&await o(r.files[0]),r.value=""}return l`<${f} aria-disabled=${t} onClick=${()=>t||a.current.click()}>${n}<//>
    <input ref=${a} type="file" hidden aria-label=${e} onChange=${s} />`}function oo({view:e,send:t}){let[{busy:o=!1,message:n,error:a,name:s},r]=b({}),i=e.library.filter(p=>!p.built_in).length;async function c(p,d){o||(r({busy:!0,message:p}),r(await d().catch($=>({error:$.message}))))}let u=p=>()=>c("Packing\u2026",()=>$i(p)),m=p=>d=>c("Checking and importing\u2026",()=>p(d));return l`<${v} title="Backup">
    <p class="muted">
      A backup holds this campaign, its undo history and its log, with only the tables that it uses.
      An import never replaces anything.
    </p>
    ${!e.saved&&l`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${o}
        onClick=${u(`/api/gm/campaign${e.saved?"":"?incomplete=true"}`)}>Download backup<//>
      <${Ma} label="Campaign file" busy=${o} onFile=${m(fi)}>Import a campaign<//>
    </div>
    <p class="muted">
      ${i?`You have ${D(i,"table")} of your own. A second file holds every one, used or not.`:"You have no tables of your own yet."}
    </p>
    <div class="row even">
      <${f} aria-disabled=${o} disabled=${!i} onClick=${u(Ra)}>Download all tables<//>
      <${Ma} label="Backup of tables" busy=${o} onFile=${m(hi)}>Restore tables<//>
    </div>
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&l`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}oo.belongsToTheBox=!0;function x(e,t){let o=Wt[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var _i=[["table","The table"],["gm","Only the GM"]];function Ba({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:r}=L({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),r()}return l`<${w} label="${e}: ${a.level}%">
    <input type="range" ...${x("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function an({view:e,send:t}){return l`<${v} title="The box">
    <${Ba} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${Ba} label="Volume" setting="volume" view=${e} send=${t} />
    <${W} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${ee} label="Who can see its screen" options=${_i} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var We=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),Da=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),je=(e,t)=>Da(e,t).map(o=>t[o].trim()),no=({kind:e,form:t})=>l`<div class="pairs">
  ${Da(e,t.values).map(o=>l`<${w} label=${o}><input required maxlength=${B} ...${t.bind(o)} /><//>`)}
</div>`;function rn({view:e,send:t}){let{calendar:o,today:n}=e,a=L({day:n.day,month:n.month,year:n.year},"date"),s=L({...We("Day",o.day_names),...We("Month",o.month_names),...We("Season",o.season_names)},"calendar's names"),r=async(m,p)=>await t("set_calendar",p)&&m.forget(),i=()=>r(a,Object.fromEntries(Object.entries(a.values).map(([m,p])=>[m,Number(p)]))),c=()=>r(s,{day_names:je("Day",s.values),month_names:je("Month",s.values),season_names:je("Season",s.values)}),u=m=>l`<input type="number" inputmode="numeric" required ...${x("set_calendar",m)} ...${a.bind(m)} />`;return l`<${v} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${W} label="Show the date to players" on=${o.shown}
      onChange=${m=>t("set_calendar",{shown:m})} />
    <${O} onSubmit=${i}>
      <div class="date">
        <${w} label="Day">${u("day")}<//>
        <${w} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((m,p)=>l`<option value=${p+1}>${m}</option>`)}
          </select>
        <//>
        <${w} label="Year">${u("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${O} onSubmit=${c}>
        ${["Day","Month","Season"].map(m=>l`<${no} kind=${m} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function ln({view:e,send:t}){let o=L({name:e.campaign},"campaign's name"),n=L({name:""},"new campaign"),a=e.campaigns.filter(r=>r!==e.campaign),s=(r,i)=>async()=>await t(r,{name:i.values.name.trim()})&&i.forget();return l`<${v} title="Campaigns">
    <${O} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${w} label="This campaign"><input required maxlength=${B} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&l`<ul class="rows">
      ${a.map(r=>l`<li key=${r} class="row">
          <b class="grow">${r}</b>
          <${f} aria-label="Open ${r}" onClick=${()=>t("open_campaign",{name:r})}>Open<//>
          <${F} label="Delete" class="danger" aria-label="Delete ${r}" yes="Delete for good"
            question="Delete “${r}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:r})} />
        </li>`)}
    </ul>`}
    <${O} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${w} label="New campaign"><input required maxlength=${B} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var so=e=>e.characters.filter(({side:t})=>t==="party"),ne=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";var Ce=()=>$e().slice(0,12),ao=e=>Array.from({length:e},(t,o)=>o+1),V=({title:e,children:t})=>l`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,J=({of:e,label:t,...o})=>l`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,Q=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:B,...n}),j=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),ce=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),le=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),cn=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function bi({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function gi({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let r=s.bind(e);return a.type==="checkbox"?l`<label class="tick"><input type="checkbox" checked=${r.value}
      onChange=${({target:i})=>r.onInput({target:{value:i.checked}})} />${t}</label>`:l`<${w} label=${t} class=${n||a.rows?"wide":""}>
    ${o?l`<select ...${r}>${o.map(([i,c])=>l`<option value=${i}>${c}</option>`)}</select>`:l`<${a.rows?"textarea":"input"} ...${a} ...${r} />`}
  <//>`}function q({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),r=L(Object.fromEntries(s.map(u=>[u.name,u.value])),JSON.stringify([t,o])),i=u=>Object.fromEntries(u.map(m=>[m.name,bi(m,r.values[m.name])]));return l`<${O} class="entry" aria-label=${t} onSubmit=${async()=>await n(i(s),i(s.filter(u=>u.name in r.edits)))&&r.forget()}>
    ${s.map(u=>l`<${gi} key=${u.name} field=${u} form=${r} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function ro({news:e},t){let[o,n]=b(null);return T(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var lo=({latest:e})=>l`<div class="latest-roll" role="status">
    ${e&&l`<${Ue} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var Fa=e=>I(e.message),Ua=e=>Se(`/api/gm/seats/${e}`).catch(Fa);function yi({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,r=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return l`<${V} title=${l`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>l`<${J} key=${c} of=${s} label="Free the seat" onClick=${()=>Ua(c)} />`)}
    ${e.side==="gm"&&l`<${W} label="Show ${s} to players" on=${e.shown} onChange=${c=>r({shown:c})} />`}
    <${q} of=${a} submit="Save ${s}" onSave=${(c,u)=>r(u)}
      fields=${[Q("name","Name",s,{wide:!o}),o&&j("points","Total",e.points,x("edit_character","points"))]}>
      <${F} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function un({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:Ce(),...s});return l`<${v} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:r,code:i})=>l`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${ne(e,r)}</b>.</p>
        ${e.seats.some(c=>c.character===r)&&l`<p class="muted">Approving unseats the phone that plays them now.</p>`}
        <div class="row even">
          <${J} of=${ne(e,r)} label="Approve" class="primary" onClick=${()=>Z("/api/gm/seats",{id:s}).catch(Fa)} />
          <${J} of=${ne(e,r)} label="Turn down" onClick=${()=>Ua(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>l`<${yi} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(r=>r.character===s.character)} />`)}
      <${V} key="new character" title="New character">
        <${q} submit="Add the character" onSave=${a} fields=${[Q("name","Character's name"),o&&ce("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&j("points","Points","",x("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function Wa(){let e=k();return T(()=>(e.current.focus(),e.current.select()),[]),e}function vi({name:e,onSave:t,onClose:o}){let[n,a]=b(e);return l`<${O} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${w} label="New name">
      <input ref=${Wa()} value=${n} required maxlength=${B}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function wi({device:e,change:t}){let[o,n]=b(!1),a=k(),s=`/api/devices/${e.id}`,r=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return l`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${r}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${F} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(Se(s))} />
    ${o&&l`<${vi} name=${e.name} onClose=${c} onSave=${u=>t(zt(s,{name:u}))} />`}
  </li>`}function xi({token:e,onClose:t}){let o=Wa();function n(){o.current.select(),I(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return l`<div class="stack">
    <${w} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function ki(e){let[t,o]=b();return T(()=>{t===void 0&&oe("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function io({view:e}){let t=ki(e),o=e.pairings.map(p=>({...p,this:p.id===t})),[n,a]=b(""),[s,r]=b(""),[i,c]=b(null),u=p=>p.then(d=>(a(""),d),d=>(a(d.message),null));async function m(){let p=await u(Z("/api/devices",{name:s}));p&&(c(p.token),r(""))}return l`<${v} title="Devices">
    <ul class="devices">
      ${o.map(p=>l`<${wi} key=${p.id} device=${p} change=${u} />`)}
    </ul>
    ${n&&l`<p class="error" role="alert">${n}</p>`}
    ${i?l`<${xi} token=${i} onClose=${()=>c(null)} />`:l`<${O} class="device-form" onSubmit=${m}>
          <${w} label="Token for a script">
            <input value=${s} required maxlength=${B} placeholder="Stream Deck"
              onInput=${p=>r(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}io.belongsToTheBox=!0;var ue="/api/gm/tables",Te=e=>`${ue}/${encodeURIComponent(e)}`,co=250;function _e(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}var uo=e=>e.key==="Enter"&&!e.shiftKey&&!e.isComposing;function Ee(){let[e,t]=b(0),[o,n]=b(),a=k(Promise.resolve());function s(r){return t(i=>i+1),a.current=a.current.then(()=>(n(),r())).catch(i=>n(i.message)).then(()=>t(i=>i-1)),a.current}return{busy:e>0,problem:o,run:s}}var Ae=({text:e})=>e&&l`<p class="error" role="alert">${e}</p>`,mo=({warnings:e})=>e.length>0&&l`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>l`<li>${t}</li>`)}
  </ul>`;function $t({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,r=(i,c,u)=>{let m=u<0||u>=a;return l`<button type="button" class="button" aria-label=${i} aria-disabled=${m}
      onClick=${()=>m||n(u)}>${c}</button>`};return l`<div class="tables-pager">
    ${r("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>l`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${r("Later rows","\u203A",o+1)}
  </div>`}function He(e){let t=k(null);return fe(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function ja(e,t){let[o,n]=b(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=k();return a.current=o,T(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var Ha=new RegExp(Ws,"gu"),Si=/^(?=.*d[\d%f])[\d dfkhlx%,+*×−()-]+$/,Ci=10,Ti=new Intl.Collator(void 0,{numeric:!0}).compare,po=e=>e.split(/[[\]\p{White_Space}]+/u).filter(Boolean).join(" "),se=e=>po(e).toLowerCase(),ft=e=>`[[${po(e)}]]`;function $o(e,t,o=n=>n){let n=se(t);return e.map(a=>({item:a,name:o(a),at:se(o(a)).indexOf(n)})).filter(({at:a})=>a>=0).sort((a,s)=>Math.sign(a.at)-Math.sign(s.at)||Ti(a.name,s.name)).map(({item:a})=>a)}function qa(e){let t=[...e.filter(o=>o.built_in),...e.filter(o=>!o.built_in).reverse()];return[...new Map(t.map(o=>[se(o.name),[o.table,o.name]])).values()]}function Ga(e,t,o){let n=po(o),a=qa(e).filter(([u])=>u!==t).map(([,u])=>po(u)),s=[...new Map([n,...a].filter(Boolean).map(u=>[se(u),u])).values()],r=new Set([n,...e.map(u=>u.name)].map(se)),i=u=>!r.has(se(u))&&!Si.test(se(u));return{own:n,names:s,brokenIn:u=>[...new Set([...u.matchAll(Ha)].map(m=>m.groups.name.trim()))].filter(i)}}function Ka(e,{brokenIn:t}){let o=[];for(let[n,{text:a}]of e.entries())if(a.includes("[["))for(let s of t(a)){if(o.length===Ci)return[...o,"More links are broken. Fix these first to see the rest."];o.push(`Row ${n+1} links to \u201C${s}\u201D, but no table has that name. Correct it, or add the table.`)}return o}function mn(e,t){let o=new Map(t.map(([a,s])=>[se(a),s]).filter(([a,s])=>a!==se(s)));if(!e||o.size===0)return e;let n=(a,s)=>o.has(se(s))?ft(o.get(se(s))):a;return{...e,rows:e.rows.map(a=>({...a,text:a.text.replace(Ha,n)}))}}function Va({draft:e,base:t,targets:o=[]},n){let a=new Map(n.map(r=>[r.table,r.name])),s=o.filter(([r])=>a.has(r)).map(([r,i])=>[i,a.get(r)]);return{draft:mn(e,s),base:mn(t,s),targets:qa(n)}}var Ya=({saved:e,targets:t=[]},o)=>t.some(([n,a])=>n!==e&&se(a)===se(o));function dn(e,t){let{draft:o,saved:n,targets:a=[],ownName:s}=e,r=[new Map(a).get(n),s].filter(i=>i&&!Ya(e,i));return{draft:mn({...o,name:t},r.map(i=>[i,t])),ownName:t}}function fo(e){let{name:t}=e.draft;return se(t)&&!Ya(e,t)?dn(e,t):{}}var Ei=15;function ho({library:e,label:t,none:o,chosen:n,onChoose:a,action:s,onAction:r}){let[i,c]=b(""),u=e.length>Ei,m=u?i.trim():"",p=$o([..._e(e)],m,([,_])=>_),d=o&&!m?[[null,o],...p]:p,[$]=d.find(([_])=>_===n)??d[0]??[],h=d.length===0;return l`<${O} class="row fields tables-picker" onSubmit=${()=>(a($),r($))}>
    ${u&&l`<input type="search" aria-label="Find a table" placeholder="Find" value=${i} enterkeyhint="go"
      onFocus=${_=>_.target.select()} onInput=${_=>c(_.target.value)} />`}
    <select aria-label=${t} value=${$??""} disabled=${h} onChange=${_=>a(_.target.value||null)}>
      ${h&&l`<option value="">No such table</option>`}
      ${d.map(([_,y])=>l`<option key=${_} value=${_??""}>${y}</option>`)}
    </select>
    <${f} type="submit" disabled=${h}>${s}<//>
  <//>`}function Ai(e){let t=[...e.trim().replace(/\s+/g," ")],o=t.slice(0,zo).join("");return t.length<=zo?o:`${o.replace(/ [^ ]*$/,"").replace(/[,;:.]+$/,"")}\u2026`}var _o=({headline:e,text:t})=>e===Ai(t)?"":e;var bo=({item:e,blank:t})=>l`<p class="trouble">
  ${_o(e)&&l`<b class="headline">${e.headline}</b> `}
  ${e.text||l`<span class="muted">${t}</span>`}
</p>`,go=({draw:e,turn:t})=>l`<div class="drawing" role="status">
  ${e&&l`<div class="drawn" key=${t}>
    <${bo} item=${e} blank="The table has no text for that total." />
    <small>${e.total} on ${e.table}${e.tier&&` \xB7 ${e.tier}`}</small>
  </div>`}
</div>`;var Oi=4;function yo({view:e,send:t}){let[o,n]=b(()=>ae("draw")??{chosen:e.table,recent:[]}),[a,s]=b(0),r=_e(e.library),i=m=>n(p=>{let d={...p,...m(p)};return re("draw",d),d});async function c(m){await t("draw_table",{table:m})&&(i(({recent:p})=>({recent:[...new Set([m,...p])].slice(0,Oi)})),s(p=>p+1))}let u=[...r].filter(([m])=>o.recent.includes(m));return l`<${v} title="Draw from a table" class="scene" aside=${l`<small>Only you see it</small>`}>
    <${ho} library=${e.library} label="Table to draw from" chosen=${o.chosen}
      onChoose=${m=>i(()=>({chosen:m}))} action="Draw" onAction=${c} />
    ${u.length>1&&l`<div class="row taps recent-tables">
      ${u.map(([m,p])=>l`<${f} key=${m} aria-label=${`Draw from ${p}`} onClick=${()=>c(m)}>${p}<//>`)}
    </div>`}
    <${go} draw=${e.last_draw} turn=${a} />
  <//>`}var pn=x("add_effect","amount"),Ni=["dice",...Object.keys(ie)],za=[["dice","With each die"],["clears","At each clear"]],ht=e=>e.mode==="time"?"clears":"dice",vo=({view:e,value:t,onChoose:o})=>l`<${ee} label="Runs down" options=${ht(e)==="dice"?za:[...za].reverse()}
    value=${t} onChoose=${o} />`,$n=({item:e})=>l`<b>${e.light&&l`<${Ea} />`}${e.name}</b>`,wo=({item:e,children:t})=>l`<p class="grow timer">
  <${$n} item=${e} />
  ${e.hidden&&l` <span class="mark mark-hidden">hidden</span>`}
  ${e.last_die&&l` <span class="mark burns-low">last die</span>`}
  ${" "}<small>${e.exact_words}${t}</small>
</p>`,xo=({item:e,send:t})=>l`<${f} aria-label="End ${e.name}" onClick=${()=>t("end_effect",{effect:e.effect})}>End<//>`,ko=({view:e})=>e.mode==="pool"&&l`<small>The Tension Pool keeps no time, so these stand still.</small>`,_t=({bind:e,label:t,focus:o,optional:n})=>l`
  <${w} label=${t}><input ref=${o} required maxlength=${B} ...${e("name")} /><//>
  <div class="pairs">
    <${w} label="Lasts">
      <input type="number" inputmode="numeric" required=${!n} placeholder=${n?"As it is":""}
        ...${pn} ...${e("amount")} />
    <//>
    <${w} label="Unit"><select ...${e("unit")}>${Ni.map(a=>l`<option>${a}</option>`)}</select><//>
  </div>`,bt=({amount:e,unit:t})=>({amount:Number(e),unit:t});var Mi={dice:"Each die takes its own time off.",clears:"The published rule: each clear takes a full pool's time off."};function Ri(e){let t=Object.keys(ie).filter(n=>e/ie[n]<=pn.max),o=t.findLast(n=>e%ie[n]===0)??t[0];return{amount:Math.ceil(e/ie[o]),unit:o}}var Ja=(e,{name:t,counts:o,hidden:n,light:a,...s})=>e("add_effect",{effect:$e().slice(0,8),name:t.trim(),counts:o,hidden:n,light:a,...bt(s)});function Li({item:e,gone:t,close:o,send:n}){let a=e.counts==="dice"?Ri(e.minutes_left):{amount:"",unit:"hours"},{values:s,edits:r,bind:i}=L({...e,...a},`effect ${e.effect}`),c=("amount"in r||"unit"in r)&&s.amount!==""?bt(s):{},u=()=>n("edit_effect",{effect:e.effect,name:s.name.trim(),...c});return l`<${O} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?Ja(n,s):u())&&o()}>
    <${_t} bind=${i} label="Name" focus=${Fe()} optional=${!t} />
    ${t&&l`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var Pi=({item:e,edit:t,send:o})=>l`<div class="row">
  <${wo} item=${e}>${!e.hidden&&e.words!==e.exact_words&&`, shown as \u201C${e.words}\u201D`}<//>
  <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
  <${xo} item=${e} send=${o} />
</div>`;function Ii({view:e,send:t}){let o={name:"",amount:1,unit:"hours",counts:ht(e),hidden:!1,light:!1},{values:n,bind:a,set:s,forget:r}=L(o,"new effect"),i=Us.includes(n.unit);return l`<${O} onSubmit=${async()=>await Ja(t,n)&&r()}>
    <${_t} bind=${a} label="New effect" />
    ${!i&&l`<${vo} view=${e} value=${n.counts} onChoose=${c=>s("counts",c)} />`}
    <small>${Mi[i?"dice":n.counts]}</small>
    <${W} label="A light" hint="It warns on its last die" on=${n.light} onChange=${c=>s("light",c)} />
    <${W} label="Hidden" hint="Players never learn of it" on=${n.hidden} onChange=${c=>s("hidden",c)} />
    <${f} type="submit" class="primary">Start<//>
  <//>`}function fn({view:e,send:t}){let o=ye(e.effects,n=>n.effect,"effects");return l`<${v} title="Effects">
    ${o.length===0?l`<p class="muted">Torches, spells and curses run down as time passes.</p>`:l`<ul class="rows">
          ${o.map(n=>l`<li key=${n.key}><${n.editing?Li:Pi} ...${n} send=${t} /></li>`)}
        </ul>`}
    <${ko} view=${e} />
    <${Ii} view=${e} send=${t} />
  <//>`}var gt=-24,yt=34,So=21,hn=`M-60 ${gt}C-60 16-42 ${yt}-20 ${yt}H20C42 ${yt} 60 16 60 ${gt}`,Bi=`M-27 0C-27 14-18 ${So}-9 ${So}H9C18 ${So} 27 14 27 0`,Di=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Fi=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],Za={water:0,boat:0,boat_stones:0,tests:0};function Xa({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return l`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}function _n(e){let{water:t,boat:o,sank:n,overflowed:a,brimming:s}=e??Za;return[{name:"of-water",x:-22,words:s&&!a?"Brimming":"Water",value:a?"Over":at(t)},{name:"of-boat",x:22,words:"Boat",value:n?"Sunk":at(o)}]}var Ui=({name:e,words:t,value:o,x:n})=>l`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function Qa({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:r}=e??Za,i=ke(),c=4+(gt-4)*t,u=a?yt-So-3:c-15*(1-o),m=r&&!a?Math.max(...e.players.map(d=>d.sunk?0:d.afloat)):n,p=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return l`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${qt(e)}>
    <clipPath id=${i}><path d="${hn}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${Xa} name="of-water" share=${t} side=${-1} />
    <${Xa} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${p}</text>
    <path class="bowls-glass" d=${hn} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${Di} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Bi} />
      ${Fi.slice(0,m).map(([d,$],h)=>l`<ellipse class="bowls-stone tone-${h%3}" cx=${d} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${hn}h3M-60 ${gt}h-3M-19 ${yt+2.5}h38" />
    ${s&&[1,-1].map(d=>l`
      <path class="bowls-spill" transform="scale(${d} 1)" d="M54 ${gt-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    ${_n(e).map(Ui)}
  </svg>`}var er=({player:e})=>l`<span class="holdings">
  <span class="pebbles">${ge(e.stones,"stone")}</span>
  ${e.broken&&l` <b>Broken</b>`}
  ${e.glass_empty&&l` <b>Glass empty</b>`}
  ${e.bet!==null&&l` <span>${Ht(e)}</span>`}
</span>`;function tr({game:e}){let{outcome:t}=e.last,o=Xs(e);return l`<div class="result">
    <p>${lt(e,e.last)}: <b class=${rt(t)?"passed":"error"}>${st[t]}</b></p>
    ${o&&l`<p class="muted">${o}</p>`}
  </div>`}var or=({game:e})=>l`<div class="ending">
  <p class="ending-words">${Gs[e.ending]}</p>
  <p>${it(e)} ${ge(e.tests,"Test")} in all.</p>
</div>`;function Wi(e){return e.mode!=="overflow"?[e.detail,e.paused?"Paused":X(e.dice)].filter(Boolean).join(" \xB7 "):_n(e.overflow).map(({words:t,value:o})=>`${t}\xA0${o}`).join(" \xB7 ")}var qe=({view:e})=>l`<div class="dial" data-small-print=${Wi(e)}>
  ${e.mode==="overflow"?l`<${Qa} game=${e.overflow} />`:l`<${Oa} view=${e} />`}
</div>`;function ji({roll:e}){return e?l`<dd>
    <${Ue} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:l`<dd class="muted">None yet</dd>`}function bn({view:e}){return l`<section class="card glance" aria-label="The clock">
    <${qe} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${X(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${ji} roll=${e.last_roll} /></div>
    </dl>
  </section>`}var nr=3;function Co(e){let t=e.length-nr;return e.slice(0,nr).join("; ")+(t>0?`; and ${t} more`:"")}function Hi({mode:e,scale:t,where:o,moment:n,date:a,effects:s,expired:r,pending:i}){let c=({name:u,hidden:m})=>m?`${u} (hidden)`:u;return[["Where",o],["When",[e!=="clock"&&a?.words,t&&n].filter(Boolean).join(" \xB7 ")],["Burning",Co(s.filter(u=>u.light).map(u=>`${c(u)}, ${u.exact_words}`))],["Running",Co(s.filter(u=>!u.light).map(c))],["Ran out",Co(r.map(u=>u.name))],["Pending",Co(i.map(u=>u.headline||u.cause))||"Nothing"]].filter(([,u])=>u)}function gn({view:e,onClose:t}){let n=ta("note")??e.note;return l`<${v} title="Last time" class="last-time" aside=${l`<${f} onClick=${t}>Close<//>`}>
    <div class="last-time-facts">
      ${e.mode!=="overflow"&&l`<${qe} view=${e} />`}
      <dl>${Hi(e).map(([a,s])=>l`<div><dt>${a}</dt> <dd>${s}</dd></div>`)}</dl>
    </div>
    ${n?l`<p class="last-time-note" tabindex="0">${n}${n!==e.note&&l` <small>(not saved yet, on Log)</small>`}</p>`:l`<small>A note that you write on Log shows here next time.</small>`}
  <//>`}var qi=({game:e})=>l`<section class="card" aria-label="The bets">
  <ul class="rows">
    ${e.players.map(t=>l`<li class="entrant"><p><b>${t.name}</b> <span>${Ht(t)}</span></p></li>`)}
  </ul>
</section>`;function Gi({game:e}){return e?e.ended?l`<${or} game=${e} />`:l`
    ${e.last_round&&l`<p class="nudge"><b>The last round.</b> ${it(e)}</p>`}
    ${e.last?l`<${tr} game=${e} />`:l`<p class="muted">Tap what a player declares.</p>`}
    <small>${ge(e.tests,"Test")} · ${ge(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:l`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function yn({view:e}){let{lost:t,trouble:o,tray_wet:n}=e.sensed;return l`<section class="card glance bowls-glance" aria-label="The bowls">
      <${qe} view=${e} />
      <div class="stack"><${Gi} game=${e.overflow} /></div>
    </section>
    ${e.overflow?.ended&&e.overflow.variant&&l`<${qi} game=${e.overflow} />`}
    ${n&&l`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${t&&l`<p class="nudge" role="status"><b>Sensor lost.</b> Play on by eye, and check its cable.</p>`}
    ${o&&l`<p class="nudge" role="status">${o}</p>`}`}function vn({view:e,resuming:t}){let o=k(),n=k(!1),a=()=>o.current.style.minHeight="";n.current&&!t.on&&(o.current.style.minHeight=`${o.current.getBoundingClientRect().height}px`),n.current=t.on,T(()=>{let i=new AbortController;for(let c of["hashchange","visibilitychange"])addEventListener(c,a,{signal:i.signal});return()=>i.abort()},[]);function s(){n.current=!1,a(),t.stop()}let r=e.mode==="overflow";return l`<div class="glance-room" ref=${o}>
    ${t.on&&l`<${gn} view=${e} onClose=${s} />`}
    ${r?l`<${yn} view=${e} />`:!t.on&&l`<${bn} view=${e} />`}
  </div>`}var Ki=150;function Vi(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function Yi(e,t){let[o,n]=b({pages:null,error:""});return T(()=>{let a=!0;async function s(){let c=[await oe("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await oe(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let r=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(r),o.pages?Ki:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var zi=({text:e,players:t,secret:o})=>l`<li class=${o?"log-secret":""}>
    ${e}
    ${o&&l`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,sr=({whose:e,path:t,query:o=""})=>l`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function wn({view:e}){let[t,o]=b(1),{pages:n,error:a}=Yi(e,t),s=k(),r=Vi(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return l`<${v} title="Log" aside=${l`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${sr} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&l`<${sr} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&l`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&l`<p class="error" role="alert">${a}</p>`}
    ${n&&!r.length&&l`<p class="muted">Nothing has happened yet.</p>`}
    ${r.map(({moment:u,lines:m})=>l`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${m.map(zi)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&l`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&r.length>0&&l`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var Ji=Object.entries(tt),Xi=Array.from({length:he},(e,t)=>[t,String(t)]),Zi=e=>ot[e].map(t=>[t,Gt(t)]);function xn({view:e,send:t}){let[o,n]=b(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return l`<${v} title="Mode and scale">
    <${ee} label="Mode" options=${Ji} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&l`<${ee} label="Scale" options=${Zi(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&l`<${ee} label="Set the dice, with no roll" options=${Xi} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&l`<${ut} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}function kn({view:e,send:t}){let[o,n]=Zo("note"),a=o??e.note,s=a!==e.note,r=({target:{value:c}})=>n(c===e.note?null:c);return l`<${v} title="For next time">
    <${O} onSubmit=${async()=>await t("set_note",{text:a})&&n(c=>c===a?null:c)}>
      <${w} label="Your note, which players never see">
        <textarea rows="3" ...${x("set_note","text")} value=${a} onInput=${r} />
      <//>
      <div class="row">
        <small class="grow" role="status">${s?"Not saved yet":a&&"Saved"}</small>
        <${f} type="submit" class=${s?"primary":""} disabled=${!s}>Save the note<//>
      </div>
    <//>
  <//>`}var ar={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},Sn={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},Qi=[["stone","A stone"],["pour","A pour"]],ec={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},rr=e=>e==="resolve"||e==="stamina",lr=({kind:e,grams:t})=>`The sensor felt ${ec[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function Cn(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},r){return r==="resolve"?!o&&!n:r==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:r==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var ir=(e,t,o)=>e.glass_empty&&rr(t)&&rt(o),cr=(e,t)=>e&&(e.kind==="overflow"||e.kind==="removed"==(t==="reclaim"));function ur(e,t,o,n){let a=cr(n,o)?n.outcome:null;return a&&ir(t,o,a)?"exhausted":e.overflowed&&o==="stamina"&&!t.glass_empty?"overflowed":a}function mr(e,{player:t},o,n,a){let s={player:t,outcome:n,grams:cr(a,o)&&a.grams||null};return rr(o)?e("overflow_test",{...s,using:o}):e(o==="resist"?"resist":"reclaim_stone",s)}function tc({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,r=jt(e,e.declared.player),i=qs[s].filter(p=>!ir(r,s,p)),c=ur(e,r,s,t),u=n==="connected"?"The sensor is waiting.":"How did it go?",m=k();return T(()=>m.current.closest("section").scrollIntoView({block:"nearest"}),[]),l`<${v} class="throw" title=${lt(e,e.declared)}
    aside=${l`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${m} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?lr(t):u}
    </p>
    <div class="pairs outcomes">
      ${i.map(p=>l`<${f} class=${p===c?"primary":rt(p)?"passed":""}
        onClick=${()=>mr(a,r,s,p,t)}>
        ${p===c&&"Confirm: "}${st[p]}
      <//>`)}
    </div>
  <//>`}function oc({game:e,suggestion:t,send:o}){let[n,a]=b(null),s=t.kind==="removed"?"removed":n??Sn[t.using]??"pour",r=(...c)=>(a(null),o(...c)),i=Object.keys(Sn).filter(c=>Sn[c]===s).flatMap(c=>e.players.filter(u=>Cn(e,u,c)).map(u=>({player:u,move:c})));return l`<${v} class="throw" title="${st[s==="pour"&&e.overflowed?"overflowed":t.outcome]}?"
    aside=${l`<${f} onClick=${()=>r("ignore_weight")}>Ignore<//>`}>
    <p role="status">${lr(t)} ${i.length?"Whose was it?":"Nobody can make that move."}</p>
    ${s!=="removed"&&l`<${ee} label="It was" options=${Qi} value=${s} onChoose=${a} />`}
    <div class="pairs outcomes">
      ${i.map(({player:c,move:u})=>l`<${f} class="primary"
        onClick=${()=>mr(r,c,u,ur(e,c,u,t),t)}>
        ${lt(e,{player:c.player,move:u})}
      <//>`)}
    </div>
  <//>`}function nc({game:e,player:t,send:o}){let{name:n}=t,a=(s,r)=>l`<${f} class=${r} aria-label="${n}: ${ar[s]}"
    disabled=${!Cn(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${ar[s]}<//>`;return l`<li class="entrant">
    <p><b>${n}</b> <${er} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>Cn(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function sc({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return l`<${v} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>l`<${nc} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&l`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>l`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${F} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function Tn({view:{overflow:e,sensed:t,news:o},send:n}){let a=k(null);async function s(r,i){a.current!==o.beat&&(a.current=o.beat,await n(r,i),a.current=null)}return e.declared?l`<${tc} game=${e} sensed=${t} send=${s} />`:l`${t.suggestion&&l`<${oc} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${sc} game=${e} send=${n} />`}var ac=x("start_overflow","players").max,En={players:3,stones:6,bet:4};function dr(){let e=ae("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=x("Bowls",n).max,o=Object.keys(Wt.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function An({view:{overflow:e},send:t}){let o=ae("deal"),n=e?.players.map(({name:$,dealt:h,bet:_})=>({name:$,dealt:h,lastBet:_})),[a,s]=pe("Overflow's players",null),r=a??n??Array.from({length:o?.players??En.players},()=>({})),i=r.map($=>{let h=$.stones??o?.stones??$.dealt??En.stones;return{name:$.name??"",stones:h,bet:$.bet??Math.min($.lastBet??En.bet,h||1)}}),[c,u]=pe("Overflow's variant",e?.variant??!1),m=($,h)=>({value:i[$][h],onInput:({target:{value:_}})=>s(y=>(y??r).map((C,g)=>g===$?{...C,[h]:_}:C))});async function p(){let $=i.map(({name:h,stones:_,bet:y},C)=>({player:`p${C+1}`,name:h.trim()||`Player ${C+1}`,stones:Number(_),bet:c?Number(y):null}));await t("start_overflow",{players:$,bowls:dr()})&&re("deal",null)}let d=($,h,_,y)=>l`<${w} class="figure" label=${_}>
    <input type="number" inputmode="numeric" required ...${x("Entrant",h)} ...${y}
      aria-label="${_} of player ${$+1}" ...${m($,h)} />
  <//>`;return l`<${v} title=${e?"Play again":"Start a game"}>
    <${O} onSubmit=${p}>
      ${i.map(($,h)=>l`<div class="row fields">
        <${w} label="Player ${h+1}"><input maxlength=${B} placeholder="Name" autocomplete="off" ...${m(h,"name")} /><//>
        ${d(h,"stones","Stones")}${c&&d(h,"bet","Bet",{max:i[h].stones})}
        <${f} aria-label="Remove player ${h+1}" disabled=${i.length===1}
          onClick=${()=>s(r.filter((_,y)=>y!==h))}>×<//>
      </div>`)}
      <${W} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${c} onChange=${u} />
      <div class="row even">
        <${f} disabled=${i.length===ac} onClick=${()=>s([...r,{stones:r.at(-1).stones,dealt:r.at(-1).dealt}])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${dr()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var rc=5,lc=12,ic=()=>l`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Ge({count:e,kind:t="total",label:o}){let n=e>rc;return l`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},ic):l`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function pr({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return l`<span class="counter-boxes ${n>lc?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,r)=>l`<i class="counter-box ${r<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var cc={party:"The party's plot",antagonist:"An antagonist's bar"},$r="Hide its size from players";function uc({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,r]=b(1),i=[cc[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return l`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${pr} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&l`<div class="row even">
      <${J} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${J} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&l`<${J} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${V} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${w} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>r(Number(c.value))}>
          ${[0,...ao(x("roll_fortune","dice").max)].map(c=>l`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${q} of=${n} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[Q("name","Name",a),j("marked","Marked",e.marked,x("edit_bar","marked")),j("size","Boxes",e.size,x("edit_bar","size")),le("size_hidden",$r,e.size_hidden)]}>
        <${F} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function fr({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=ro(e,"fortune");return l`<ul class="rows">
      ${o.map(s=>l`<${uc} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${lo} latest=${a} />`}var hr=({send:e})=>l`<${V} title="New plot or antagonist's bar">
  <${q} submit="Add the bar"
    onSave=${t=>e("add_bar",{bar:Ce(),...t})}
    fields=${[Q("name","Bar's name"),ce("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),j("size","Boxes",6,x("add_bar","size")),le("size_hidden",$r)]} />
<//>`;var _r=({send:e,answers:t,onSent:o,children:n})=>l`<${q} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:$e(),answers:t,...a});return s&&o?.(),s}}
  fields=${[Q("text","The break, broadly","",x("offer_break","text")),j("price","Price",1,x("offer_break","price")),j("bonus_dice","Bonus dice",0,x("offer_break","bonus_dice"))]}>${n}<//>`;function mc({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:r,send:i}){let c=ne(r,e),u=m=>async()=>(o||await i("drop_ask",{character:e||null,withdrawn:m}))&&s();return l`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${_r} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u(!1)}>${o?"Close":"Turn down"}<//>
      ${!o&&l`<${f} onClick=${u(!0)}>Withdrawn<//>`}
    <//>
  </div>`}function br({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,r=ye(Object.entries(o),([i])=>i,"requests");return l`
    ${r.map(i=>l`<${mc} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>l`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${Xo(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&l`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${Xo(s)}<//>`}`}var gr=({view:e,send:t})=>l`<${V} title="Lucky break">
  <${_r} send=${t} />
  <${q} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[ce("character","Or, who asks",[["","The party"],...so(e).map(o=>[o.character,o.name])]),Q("text","For what","",{wide:!1,required:!1,...x("ask_break","text")})]} />
<//>`;function yr({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:r,extra:i,...c}){let u=[...e.activities.filter(p=>c[`do ${p}`]),...i?[i]:[]];if(!u.length)return void I("Tick at least one activity.");let m=o.map(p=>p.bar).filter(p=>c[`bar ${p}`]);return t("take_interlude",{safe:a,coin:s,earn_back:r,activities:u,advance:m})}return l`<${V} title="Interlude">
    <${q} submit="Take it for 1" onSave=${n} fields=${[le("safe","There is shelter for several hours",!0),le("coin","Coin buys more activities"),...o.map(a=>le(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&le("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>le(`do ${a}`,`On offer: ${a}`,!0)),Q("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function vr({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(r,i,c){function u({target:m}){t("pick_activity",{...c,activity:m.value}),m.value=i}return l`<${w} label=${r}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(m=>l`<option value=${m}>${m}</option>`)}
      </select>
    <//>`}return l`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${so(e).map(({character:r,name:i})=>{let{activity:c,for_coin:u=[]}=a[r]??{};return l`<div key=${r} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:r})}
          ${n&&c&&s(`${i} buys another`,"",{character:r,coin:!0})}
        </div>
        ${u.length>0&&l`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var wr=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>l`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${J} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),xr=({view:{party:{artefacts:e}},send:t})=>l`<${V} title="Artefacts">
  <${q} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:Ce(),...o})}
    fields=${[Q("name","Artefact's name"),j("most","Most charges",3,x("add_artefact","most")),j("charges","Charges now","",x("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>l`<${F} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function On(e){let{view:{party:t},send:o}=e;return l`<${v} title="Party Tension" class="economy"
    aside=${l`<${Ge} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>l`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${br} ...${e} />
    ${t.interlude&&l`<${vr} ...${e} />`}
    <${fr} ...${e} />
    <${wr} ...${e} />
    <div>
      <${gr} ...${e} />
      ${!t.interlude&&l`<${yr} ...${e} />`}
      <${hr} ...${e} />
      <${xr} ...${e} />
      <${V} title="Gain for another reason">
        <${q} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[Q("reason","Reason","",{...x("gain_tension","reason"),required:!1}),j("amount","Tension gained",1,x("gain_tension","amount"))]} />
      <//>
      <${V} title="Count, reasons and activities">
        <${q} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[cn("reasons","Reasons, one a line",t.reasons),cn("activities","Usual activities, one a line",t.activities),j("tension","The party has",t.tension,x("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var dc=x("pass_time","minutes").max;function pc({held:e,send:t}){let{values:o,bind:n}=L({count:2}),a=Number(o.count),s=r=>i=>i.target.form.reportValidity()&&t(r,{count:a});return l`<${O} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${w} label="How many dice">
      <input type="number" inputmode="numeric" required ...${x("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${X(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${X(a)} and roll">and roll<//>
  <//>`}function $c(e,t){let o=Dt[t],n=Math.ceil(e%(he*o)/o);return[e>=he*o&&"one roll",n>0&&X(n)].filter(Boolean).join(", ")}function fc({scale:e,held:t,send:o}){let{values:n,bind:a}=L({amount:30,unit:"minutes"}),s=ie[n.unit],r=n.amount*s;return l`<${O} class="row fields" onSubmit=${()=>o("pass_time",{minutes:r})}>
    <${w} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(dc/s)} ...${a("amount")} />
    <//>
    <${w} label="Counted in">
      <select ...${a("unit")}>${Object.keys(ie).map(i=>l`<option>${i}</option>`)}</select>
    <//>
    <${ve} type="submit" disabled=${t} caption=${$c(r,e)}>Pass<//>
  <//>`}function hc({scale:e,held:t,send:o}){let{values:n,bind:a}=L({count:3}),s=Number(n.count);return l`<${O} class="row fields" onSubmit=${()=>o("pass_days",{count:s})}>
    <${w} label="How many days">
      <input type="number" inputmode="numeric" required ...${x("pass_days","count")} ...${a("count")} />
    <//>
    <${ve} type="submit" disabled=${t} caption=${e==="days"?X(s):`${D(s,"roll")}, one a day`}>
      Pass ${D(s,"day")}
    <//>
  <//>`}function Nn({view:e,send:t}){let{scale:o}=e,n=e.paused||!!e.awaiting,a={scale:o,held:n,send:t};return l`<${v} title="Time passes" class="scene" aside=${e.mode==="clock"&&l`<small>${e.moment}</small>`}>
    ${o&&l`<div class="row taps">
      ${o==="daily"&&l`<${ve} disabled=${n} caption=${X(he-e.dice)} onClick=${()=>t("until_dawn")}>Until Dawn<//>`}
      ${Ds[o].map(({name:s,minutes:r,cost:i})=>l`<${ve} key=${s} disabled=${n} caption=${i}
          onClick=${()=>t("pass_time",{minutes:r})}>${s}<//>`)}
    </div>`}
    <div hidden=${!Fs.includes(o)}><${hc} ...${a} /></div>
    <div hidden=${e.mode!=="time"}><${fc} ...${a} /></div>
    <${pc} ...${a} />
  <//>`}var kr=20,Cr=({headline:e,cause:t,when:o})=>e||`${t}, ${o}`,Sr=({roll:e,cause:t,when:o})=>JSON.stringify([e.faces,t,o]);function _c(e,t){let[o]=pe(`Complication ${e.id}, last seen`,{item:e}),n=k(!1);return n.current=!t&&Sr(e)===Sr(o.item)&&(n.current||e.text===o.item.text),n.current&&(o.item=e),n.current}function bc({item:e,gone:t,close:o,send:n}){let a=_c(e,t),{values:s,bind:r}=L({text:e.text,headline:_o(e)},`Complication ${e.id}`);return l`<${O} onSubmit=${async()=>await n("edit_complication",{id:e.id,...s})&&o()}>
    <${w} label="Headline">
      <input placeholder="The opening words" ...${x("edit_complication","headline")} ...${r("headline")} />
    <//>
    <${w} label="What goes wrong">
      <textarea ref=${Fe()} rows="4" ...${x("edit_complication","text")} ...${r("text")} />
    <//>
    ${t&&l`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    ${!t&&!a&&l`<p class="error">The one you were editing is no longer pending. Cancel, to see the hit that has its place.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${!a}>Save<//>
    </div>
  <//>`}function gc({item:e,others:t,send:o}){let[n,a]=b(null),s=t.find(({id:r})=>r===n)??t[0];return l`<div class="row fields">
    <${w} label="Merge with">
      <select value=${s.id} onChange=${r=>a(Number(r.target.value))}>
        ${t.map(r=>l`<option value=${r.id}>${Cr(r)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function yc({item:e,edit:t,view:o,send:n}){let[a,s]=b(!1),[r,i]=b(null),{id:c}=e,u=o.pending.filter(m=>m.id!==c);return l`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:c})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:c,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&l`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:c})}>Dismiss<//>
      </div>
      <${ho} library=${o.library} label="Table to draw again from" none="The table in use" chosen=${r}
        onChoose=${i} action="Draw again" onAction=${m=>n("draw_again",{id:c,table:m})} />
      ${u.length>0&&l`<${gc} item=${e} others=${u} send=${n} />`}
      <p class="row"><${Ue} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}var vc=({item:e})=>l`<p class="cause">${e.tier&&l`<b class="tier">${e.tier}</b> `}<small>${e.cause} · ${e.when}</small></p>`,wc=({item:e})=>l`<div class="revealed" role="group" aria-label="Last revealed">
  <small>Last revealed</small>
  <${bo} item=${e} blank="It had no text." />
</div>`,xc=({item:e,send:t})=>l`<div class="row fields dismissed">
  <small class="grow">Dismissed: ${Cr(e)}</small>
  <${f} onClick=${()=>t("bring_back")}>Bring back<//>
</div>`;function kc(e){let{item:t,editing:o}=e;return l`<li class="complication stack ${t.overdue?"overdue":""}">
    ${!o&&l`<${bo} item=${t} blank="Nothing drawn. Make one up." />`}
    <${vc} item=${t} />
    ${t.overdue&&l`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?bc:yc} ...${e} />
  </li>`}function To({view:e,send:t}){let o=ye(e.pending,c=>c.id,"Complications"),[n,a]=b(kr),s=e.pending.length,r=e.last_revealed&&l`<${wc} item=${e.last_revealed} />`,i=e.kept_news.some(({news:c})=>c.kind==="reveal");return l`<${v} class="pending" title="Complications"
    aside=${l`<span role="status">${s>0&&l`<b class="badge">${s} pending</b>`}</span>`}>
    ${i&&r}
    ${o.length===0?l`<p class="muted">None pending.${!r&&" When a roll shows a 1, it waits here until you reveal it."}</p>`:l`<ul class="rows">
          ${o.filter((c,u)=>u<n||c.editing).map(c=>l`<${kc} ...${c} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&l`<${f} onClick=${()=>a(n+kr)}>Show more<//>`}
    ${e.dismissed&&l`<${xc} item=${e.dismissed} send=${t} />`}
    ${!i&&r}
  <//>`}var vt={...Object.fromEntries([...ot.clock].reverse().map(e=>[e,`${Gt(e)} clock`])),pool:tt.pool,...Object.fromEntries(ot.time.map(e=>[e,`${tt.time}, ${e}`]))},Eo=e=>e.scale??(e.mode==="pool"?"pool":null);function Mn({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let r=a&&l`<span class="error">Its table was deleted. Choose another.</span>`;return l`<${w} label=${e} hint=${r}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&l`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>l`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}var Tr=e=>l`<${w} label="Tied to">
  <select ...${e}>
    <option value="">Any clock</option>
    ${Object.entries(vt).map(([t,o])=>l`<option value=${t}>${o}</option>`)}
  </select>
<//>`;function Sc({name:e,place:t,title:o,send:n}){let a=k();function s(){let[i,c]=[...a.current.querySelectorAll("select")].map(u=>u.value||null);return n("save_place",{name:e,table:i,scale:c})}let r=async({target:i})=>await s()||(i.value=t.scale??"");return l`<li>
    <div class="row fields" role="group" aria-label=${e} ref=${a}>
      <${Mn} label=${e} title=${o} table=${t.table} onChoose=${s} />
      <${Tr} value=${t.scale??""} onChange=${r} />
      <${F} label="✕" aria-label=${`Remove ${e}`} question=${`Remove the place ${e}?`}
        yes="Remove" onConfirm=${()=>n("remove_place",{name:e})} />
    </div>
  </li>`}function Cc({view:e,send:t,title:o}){let n=L({name:"",table:e.library[0].table,scale:Eo(e)??""},"new place");async function a(){let{table:s,scale:r}=n.values,i=n.values.name.trim();if(Object.hasOwn(e.places,i))return I(`${i} is a place already. Choose another name.`);await t("save_place",{name:i,table:s||null,scale:r||null})&&n.forget()}return l`<${O} aria-label="Add a place" onSubmit=${a}>
    <${w} label="New place"><input required maxlength=${B} ...${n.bind("name")} /><//>
    <div class="pairs">
      <${Mn} label="Its table" title=${o} table=${n.values.table} onChoose=${s=>n.set("table",s??"")} />
      <${Tr} ...${n.bind("scale")} />
    </div>
    <button class="button">Add place</button>
  <//>`}function Tc(e,t){return t.has(e)?l`A hit now draws from <b>${t.get(e)}</b>.`:e?l`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function Rn({view:e,send:t}){let o=_e(e.library),n=Object.entries(e.places),a=Object.entries({...nt,...e.places}).filter(([,r])=>!r.scale||r.scale===Eo(e));async function s({target:r}){await t("set_place",{name:r.value||null})||(r.value=e.place??"")}return l`<${v} title="Places">
      <${w} label="Where the party is">
        <select value=${e.place??""} onChange=${s}>
          <option value="">No named place</option>
          ${a.map(([r])=>l`<option key=${r} value=${r}>${r}</option>`)}
        </select>
      <//>
      <p role="status">${Tc(e.table,o)}</p>
      ${n.length>0&&l`<ul class="rows">
        ${n.map(([r,i])=>l`<${Sc} key=${r} ...${{name:r,place:i,title:o,send:t}} />`)}
      </ul>`}
      <${Cc} view=${e} send=${t} title=${o} />
    <//>
    <${v} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(vt).map(([r,i])=>l`<${Mn} label=${i} title=${o}
          table=${e.scale_tables[r]} onChoose=${c=>t("choose_table",{scale:r,table:c})} />`)}
      </div>
    <//>`}var Ke=340,Ec=190,Ac=26;function Er({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Ke-20)/(2*n),Ec/a),r=$=>Ke/2+$*s,i=$=>8+(a-$)*s,c=($,h,_)=>{let y=C=>$.map((g,S)=>`${r(C*g)},${i(_+h*S/($.length-1))}`);return[...y(-1).reverse(),...y(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),m=c(e.boat,e.boat_height,e.boat_bottom),p=o?"afloat":e.swamped?"under water":"on the bottom",d=i(0)+14;return l`<svg class="plan-drawing" viewBox="0 0 ${Ke} ${d+Ac-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${p}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Ke} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Ke}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${m} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${r(-n)} ${i(t)}H${r(n)}" />
    <path class="plan-rule" d="M${r(-n)} ${d-4}v8m0-4H${r(n)}m0-4v8" />
    <text x="10" y=${d+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Ke-10} y=${d+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var Oc=[["metric","Metric"],["inches","Inches"]],Nc={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},Ln={...Vs,stones:"",units:"metric"};function Mc(){let e=ae("planner");return Object.fromEntries(Object.entries(Ln).map(([t,o])=>[t,e?.[t]??o]))}var Ar=e=>({...e,players:Number(e.players||Ln.players),resolve:Number(e.resolve||Ln.resolve),stones:e.stones===""?null:Number(e.stones)});function Rc({values:e,set:t}){let o=r=>({value:e[r],onInput:({target:i})=>t({[r]:i.value})}),n=(r,i,c)=>l`<${w} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${Nc[e.units][r]}
      ...${c} ...${o(r)} />
  <//>`,a=(r,i,{min:c,max:u},m)=>n(r,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:m}),s=(r,i)=>l`<${w} label=${i}>
    <select ...${o(r)}>${Ks.map(c=>l`<option>${c}</option>`)}</select>
  <//>`;return l`
    <${ee} label="Units" options=${Oc} value=${e.units} onChoose=${r=>t({units:r})} />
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
        <${W} label="Salt water" on=${e.salt} onChange=${r=>t({salt:r})} />
        <${W} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${r=>t({aground_sinks:r})} />
      </div>
    </details>`}function Pn({view:e,send:t}){let[o,n]=b(Mc),[a,s]=b({}),r=k();T(()=>{re("planner",o)},[o]);async function i(h){n(r.current=h);let _=await Z("/api/gm/overflow/plan",Ar(h)).then(y=>({plan:y,asked:h}),({message:y})=>({error:y}));r.current===h&&s(_)}let{plan:c,error:u,asked:m}=a,p=m!==o;function d(){let{fill:h,stone:_,pour:y,salt:C}=c.change;return i({...o,fill:h,stone:_,pour:y,salt:C,stones:"",glass:""})}async function $(){let h=re("bowls",c.bowls);re("deal",{players:Ar(m).players,stones:c.stones_each}),e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&I("The gauges now count against these bowls."):I(h?"The next game will use these bowls and stones.":"This browser stores nothing. Start the game, then press again.")}return l`<${v} title="Planner">
    <${O} onSubmit=${()=>i(o)}>
      <${Rc} values=${o} set=${h=>n(_=>({..._,...h}))} />
      <${f} type="submit" class=${p?"primary":""}>Work it out<//>
    <//>
    ${u&&l`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&l`${p&&l`<p class="muted">This is the plan from before your changes.</p>`}
        <${Er} plan=${c} />
        <dl>${c.facts.map(([h,_])=>l`<div><dt>${h}</dt><dd>${_}</dd></div>`)}</dl>
        ${c.advice.map(h=>l`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&l`<${f} disabled=${p} onClick=${d}>Try the advice<//>`}
          ${c.bowls&&l`<${f} class="primary" disabled=${p} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var Lc={dice:"die",minutes:"minute",hours:"hour",days:"day",weeks:"week"},Pc={name:"",amount:1,unit:"hours",light:!1};function Or({item:e,gone:t,close:o,send:n}){let{values:a,bind:s,set:r}=L(e,`preset ${e.preset}`),i=()=>({preset:e.preset,name:a.name.trim(),light:a.light,...bt(a)}),c=async()=>await n("remove_preset",{preset:e.preset})&&o();return l`<${O} aria-label=${e.name?`Edit the preset ${e.name}`:"New preset"}
    onSubmit=${async()=>await n("save_preset",i())&&o()}>
    <${_t} bind=${s} label="Preset's name" focus=${Fe()} />
    <${W} label="A light" on=${a.light} onChange=${u=>r("light",u)} />
    <div class="row even">
      ${!t&&l`<${f} class="danger" onClick=${c}>Remove<//>`}
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var Ic=({item:e,edit:t})=>l`<div class="row">
  <p class="grow"><${$n} item=${e} /> <small>${D(e.amount,Lc[e.unit],e.unit)}</small></p>
  <${f} aria-label="Edit the preset ${e.name}" onClick=${t}>Edit<//>
</div>`;function In({view:e,send:t}){let o=Object.entries(e.presets).map(([i,c])=>({preset:i,...c})),n=ye(o,i=>i.preset,"presets"),[a,s]=pe("new preset",null),r=()=>s({...Pc,preset:`p${$e().slice(0,8)}`});return l`<${v} title="Presets">
    <small>Each starts in one tap on Play. The first heads the box's scene list.</small>
    ${n.length>0&&l`<ul class="rows">
      ${n.map(i=>l`<li key=${i.key}><${i.editing?Or:Ic} ...${i} send=${t} /></li>`)}
    </ul>`}
    ${a?l`<${Or} item=${a} gone close=${()=>s(null)} send=${t} />`:l`<${f} onClick=${r}>Add a preset<//>`}
  <//>`}var Bc=3,Bn=e=>x("spend_points",e),Dn=e=>l`<span class="captioned"><${Ge} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function Dc({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,r=Object.keys(e.special).filter(p=>e.special[p]).map(p=>[p,p]),i=t.map(p=>[p.group,p.name]),{least_per_move:c,most_per_move:u}=o,m=p=>d=>n(p,{character:s,...d});return l`<${V} title="More for ${e.name}">
    <${q} of=${s} submit="Ready these" onSave=${m("ready_points")} fields=${[j("amount","Points to ready",c,{min:c,max:u}),i.length&&ce("group","Into",[["","Their own pool"],...i]),Q("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${q} of=${s} submit="Spend these" onSave=${p=>a({character:s,...p})} fields=${[j("own","Own points",0,Bn("own"),{wide:!0}),...i.length?[j("shared","Group points",0,Bn("shared")),ce("group","From",i)]:[],...r.length?[j("special","Specialised points",0,Bn("special")),ce("purpose","For",[["","No purpose"],...r])]:[],le("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${q} of=${s} submit="Award experience" onSave=${m("award_experience")}
      fields=${[j("amount","Experience earned",1,x("award_experience","amount"))]} />
    <${q} of=${s} submit="Ready experience" onSave=${m("ready_experience")} fields=${[Q("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),j("amount","Experience to ready",1,x("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([p,d])=>l`<${q} of=${s} key=${p} submit="Spend on ${p}"
        fields=${[j("amount",`${p}: ${d} readied`,d,{min:1,max:d})]}
        onSave=${({amount:$})=>m("spend_experience")({aspect:p,amount:$})} />`)}
  <//>`}function Nr({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:r,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),m=Object.entries(e.special).filter(([,$])=>$),p=($,h)=>l`<${J} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,d=($,h)=>l`<${J} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&l`<small>Hidden from players</small>`}</h3>
      <${Dn} kind="total" label="Total" count=${e.points} />
      <${Dn} kind="ready" label="Ready" count=${e.ready} />
      ${m.map(([$,h])=>l`<${Dn} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${r>0&&l`<div class="row">
      ${p("Ready")}
      ${u.map($=>p(`Ready in ${$.name}`,{group:$.group}))}
      ${m.map(([$])=>p(`Ready for ${$}`,{purpose:$}))}
      ${ao(Math.min(e.ready,i.spend_cap,Bc)).map($=>d(`Spend ${$}`,{own:$}))}
      ${m.map(([$])=>d(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${Dc} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var Fc=Ut.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function Uc({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,r=ne(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),m=u.filter($=>!c[$]),p=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:i}),d=$=>n("ask_consent",{group:s,character:t,amount:$});return l`<div class="stack waiting" role="group" aria-label="${r}'s request">
    <div class="row">
      <b class="grow">${r} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&l`<${J} of=${r} label="One more" onClick=${()=>d(i+1)} />`}
      <${J} of=${r} label="Withdraw" onClick=${()=>d(0)} />
    </div>
    ${u.map($=>l`<div class="row">
        <span class="grow">${ne(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,_])=>l`<${J} of=${ne(o,$)} label=${h}
            aria-pressed=${c[$]===_} onClick=${()=>p($,_)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&l`<${J} of=${r} label="All agree" disabled=${!m.length}
        onClick=${()=>m.forEach($=>p($,!0))} />`}
      <${J} of=${r} label="Spend ${i} from ${e.name}" class="primary" disabled=${m.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function Mr({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return l`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(r=>ne(t,r)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Ge} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(r=>e.ready&&!e.asks[r]).map(r=>l`<${J} of=${s} label="${ne(t,r)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:r})} />`)}
    </div>
    ${Object.keys(e.asks).map(r=>l`<${Uc} key=${r} pool=${e} spender=${r} view=${t} send=${o} spend=${n} />`)}
    <${V} title="More for ${s}">
      <${F} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function Rr({view:e,send:t}){function o({name:n,lasts:a,...s}){let r=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return r.length?t("add_group_pool",{group:Ce(),name:n,lasts:a,members:r}):void I("Tick at least one member.")}return l`<${V} title="New group pool">
    <${q} submit="Open the pool" onSave=${o} fields=${[Q("name","Pool's name","",{wide:!1}),ce("lasts","Lasts for",Fc),...e.characters.map(n=>le(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var Wc=Ut.filter(e=>e!=="conflict"),jc={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function Fn({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=ro(e,"spend");async function r(c){let u=await t("spend_points",c),m=u?.rolls[0];if(m&&!e.characters.find(p=>p.character===c.character).shown){let p=m.faces.reduce((d,$)=>d+$);s({roll:m,text:`${ne(e,c.character)}, unseen: +${p}`})}return u}let i={view:e,send:t,spend:r};return l`<${v} title="Ready Pools" class="economy" aside=${o>0&&l`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?l`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${F} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:l`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&l`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>l`<${Nr} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>l`<${Mr} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${lo} latest=${a} />
    <div>
      <${Rr} view=${e} send=${t} />
      <${V} title="End a scene, subplot or adventure">
        <div class="row even">
          ${Wc.map(c=>l`<${F} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${V} title="Limits">
        <${q} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(jc).map(([c,u])=>j(c,u,n[c],x("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var Lr=Object.keys(Yo),Hc={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","A sixth die clears the pool: all six are rolled, and it empties.","Our house rule: Clear does the same with fewer dice, to end a stretch early."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch. The last three Watches' names are ours too."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off an effect. Our house rule: one may count dice instead, and each die takes its own time off.","Our house rules: both roll in the open. A change to a larger scale clears too, and no change of scale moves the day or the hour."]};function Un(){return l`<${v} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${Lr.map(e=>l`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${Lr.map(e=>l`<td>${Yo[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(Hc).map(([e,t],o)=>l`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>l`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var Ao=30,qc=3,Gc=12,[Kc,Wn,wt,xt,Vc,jn]=[340,190,38,334,34,170];function Yc(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,r)=>(a+r)*n)}function Pr({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function Ir({points:e,marks:t,empty:o,stale:n}){if(!e.length)return l`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),r=e.filter(([g])=>g>=a-Ao),i=r.map(([,g])=>g),[c,u]=[Math.min(...i),Math.max(...i)],m=Math.max(u-c,Gc)*.56,[p,d]=[(c+u)/2-m,(c+u)/2+m],$=g=>Math.max(wt,xt-(a-g)/Ao*(xt-wt)),h=g=>jn-(g-p)/(d-p)*(jn-Vc),_=r.map(([g,S],N)=>`${N&&g-r[N-1][0]<qc?"L":"M"}${$(g).toFixed(1)} ${h(S).toFixed(1)}`),y=t.filter(g=>g.end_s>=a-Ao),C=[`The weight is ${s.toFixed(0)} g`,...y.map(Pr)].join("; ");return l`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${Kc} ${Wn}" role="img" aria-label=${C}>
    ${Yc(p,d).map(g=>l`<path class="grid" d="M${wt} ${h(g)}H${xt}" />
        <text x=${wt-4} y=${h(g)+3} text-anchor="end">${g} g</text>`)}
    ${y.map(g=>{let[S,N]=[$(g.start_s),12+t.indexOf(g)%2*13];return l`<g class="mark ${g.kind}">
        <rect x=${S} y=${N+4} width=${Math.max($(g.end_s)-S,2)} height=${jn-N-4} />
        <text x=${Math.min(S,xt-38)} y=${N} text-anchor="middle">${Pr(g)}</text>
      </g>`})}
    <path class="weight" d=${_.join("")} />
    <text x=${wt} y=${Wn-6}>${Ao} s ago</text>
    <text x=${xt} y=${Wn-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var Hn="/api/gm/traces";function Br({recording:e,note:t,send:o}){let[n,a]=b(null);T(()=>{oe(Hn).then(a,()=>{})},[e]);let s=i=>Se(`${Hn}/${i}`).then(a,c=>I(c.message)),r=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return l`<${W} label="Record a trace" hint=${r} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&l`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&l`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>l`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${Hn}/${i}" download aria-label="Download ${i}">Download</a>
          <${F} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var zc={off:"Off",searching:"Searching",connected:"Connected"},Dr={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},Jc={points:[],marks:[],diagnostic:{}},Xc=.5;function Zc(e){let[t,o]=b(Jc);return T(()=>{let n=null,a=!1,s=({since_s:c,points:u,...m})=>o(p=>{let d=u[0]?.[0]??1/0,$=c===null?[]:p.points.filter(([h])=>h>=c&&h<d);return{...m,points:[...$,...u]}});function r(){a&&!document.hidden?n??=Jt("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,r()});return i.observe(e.current),document.addEventListener("visibilitychange",r),()=>{i.disconnect(),document.removeEventListener("visibilitychange",r),n?.close()}},[]),t}function Qc({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>Xc?"may miss small stones":"quiet",r=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:r,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return l`<dl class="sensor-facts">
    ${Object.entries(u).map(([m,[p,d]])=>l`<div><dt>${m}</dt><dd>${p}${d&&l`<small>${d}</small>`}</dd></div>`)}
  </dl>`}function eu({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=L({grams:500});if(!e)return l`<${O} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${w} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${x("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:r}=e,i=c=>()=>o("calibrate",{action:c});return l`<div class="sensor-guide stack">
    ${Dr[s]&&l`<small>Calibration, step ${Dr[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${r}</p>
    <div class="row even">
      ${s!=="done"&&l`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function qn({view:{sensed:e},send:t}){let o=k(),{points:n,marks:a,diagnostic:s}=Zc(o),r=e.link==="connected",i=l`<span class="sensor-link ${e.link}">${zc[e.link]}</span>`,c=r&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return l`<${v} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&l`<p class="muted">${s.why}</p>`}
      ${e.trouble&&l`<p class="error" role="alert">${e.trouble}</p>`}
      <${Ir} points=${n} marks=${a} empty=${c} stale=${!r} />
      ${r&&l`<${Qc} sensed=${e} ...${s} />`}
      <${eu} sensed=${e} send=${t} />
      <${Br} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var tu=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],ou=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function Gn({view:e,send:t}){return l`<${v} title="House rules">
    <${ee} label="Real dice" options=${tu} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${ou.map(([o,n,a])=>l`<${W} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${W} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${W} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var Fr=x("Row","low"),No=x("RandomTable","rows").max,Re=Object.keys(Be),Ve=(e,t)=>Hs[e.tiers][t]??"",nu=e=>/^-?\d+$/.test(e)&&e>=Fr.min&&e<=Fr.max,su=e=>Re.find(t=>Be[t].includes(Number(e))),Oo=(e,t=null)=>({text:"",headline:"",low:String(e),high:"",tier:t});function kt(e){let t=e==="simple"?Re.map(o=>Oo("",o)):Object.values(Be).flat().sort((o,n)=>o-n).map(o=>Oo(o));return{name:"",formula:Ne[0],kind:e,tiers:"severity",rows:t}}function Ye(e){let t=({text:o,headline:n,low:a,high:s,tier:r})=>e.kind==="simple"?{text:o,headline:n,tier:r,low:"",high:""}:{text:o,headline:n,tier:null,low:String(a),high:s===a?"":String(s)};return{...e,rows:e.rows.map(t)}}var Kn=e=>!!(e.text||e.headline),ze=({draft:e,edits:t=0},o)=>({draft:{...e,...o},edited:!0,edits:t+1});function Je(e){let t=e.rows.map(({text:o,headline:n,low:a,high:s,tier:r},i)=>{if(e.kind==="simple")return{text:o,headline:n,tier:r};let c=[a,s||a];if(!c.every(nu))throw new Error(`Row ${i+1} needs a whole number, up to a million, as its total.`);return{text:o,headline:n,low:Number(c[0]),high:Number(c[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function Ur(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??su(s.low)??Re[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(Re.map(a=>[a,0])),n=a=>String(Be[a][o[a]++%Be[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function Mo({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?Oo("",o.tier):Oo(Number(o.high||o.low)+1)}var Wr=({follows:e,draft:t})=>!!e&&!t.rows.some(Kn),jr=(e,t)=>({...ze(e,{formula:t}),unfitted:e.unfitted||Wr(e)});function Hr(e,t){let{draft:o,follows:n}=e;if(!Wr(e))return{...ze(e,Ur(o,t)),follows:n&&t,unfitted:!1};let{formula:a,rows:s}=kt(t),r=t==="simple"&&!Ne.includes(o.formula)?a:o.formula;return{...ze(e,{kind:t,rows:s,formula:r}),follows:t,unfitted:t!=="simple",page:0}}function au({draft:e,follows:t},o){let n=t==="simple"&&Ne.includes(o.formula);if(n&&e.kind==="simple")return e;let{kind:a,rows:s}=n?kt("simple"):Ye(o),r=s.length;for(let[i,c]of e.rows.entries()){if(!Kn(c))continue;let{text:u,headline:m}=c;i<r?s[i]={...s[i],text:u,headline:m}:s.push({...Mo({kind:a,rows:s}),text:u,headline:m})}return{...e,kind:a,rows:s}}async function St({current:e,update:t}){let{unfitted:o,draft:{formula:n}}=e();if(!o)return;let a=await Z(`${ue}/blank`,JSON.stringify({formula:n})),s=r=>r.unfitted&&r.draft.formula===n;t(r=>s(r)&&{draft:au(r,a),unfitted:!1,page:0,removed:null})}function qr(e){let{unfitted:t,draft:{formula:o}}=e.workspace,[n,a]=b();return T(()=>{let r=t&&setTimeout(()=>St(e).then(()=>a(),({message:i})=>a({formula:o,message:i})),co);return()=>clearTimeout(r)},[t,o]),n?.formula===o?n.message:void 0}var Gr=x("Row","text"),ru=5,lu=/\[\[([^[\]\n]*)$/,iu=/^[^[\]\n]*\]\]/,Kr=e=>e.preventDefault();function cu({id:e,names:t,more:o,marked:n,onPick:a}){let s=k();return T(()=>[s.current,document.activeElement].forEach(r=>r.scrollIntoView({block:"nearest"})),[]),l`<div ref=${s} id=${e} class="tables-names" role="listbox" aria-label="Tables to link to" onMouseDown=${Kr}>
      ${t.map((r,i)=>l`<button type="button" role="option" tabindex="-1" id=${`${e}-${i}`} aria-selected=${i===n}
          onClick=${()=>a(r)}>${r}</button>`)}
    </div>
    ${o>0&&l`<small>Type on to find ${o} more.</small>`}`}function Vr({number:e,text:t,links:o,inHand:n,onText:a,onFocus:s,onNext:r}){let i=k(),c=ke(),[u,m]=b(null),p=u?$o(o.names,u.letters):[],d=p.slice(0,ru),$=d.length>0,h=$?u.marked%d.length:0,_=o.brokenIn(t),y=({value:E,selectionEnd:M})=>lu.exec(E.slice(0,M));function C(){let E=y(i.current);m(E&&{letters:E[1],marked:0}),a(i.current.value)}function g(E,M,K=M){if(t.length-(K-M)+E.length>Gr.maxlength)return I("That row is full. Shorten it first.");i.current.focus(),i.current.setRangeText(E,M,K,"end"),C()}function S(E){let M=i.current.selectionEnd,K=iu.exec(t.slice(M))?.[0]??"";g(ft(E),y(i.current)?.index??M,M+K.length)}let N=(E,M)=>g(/\S/.test(t[M-1]??"")?` ${E}`:E,M);function R(){let E=document.activeElement===i.current?i.current.selectionEnd:t.length;t.slice(0,E).endsWith("[[")?g("",E):N("[[",E)}function G(){if(!o.own)return I("Name the table first. It rolls twice by linking to itself.");N(`Roll twice: ${ft(o.own)}; ${ft(o.own)}`,t.length)}function A(E){let M=te=>()=>m({...u,marked:h+d.length+te}),K={ArrowDown:M(1),ArrowUp:M(-1),Escape:()=>m(null)},me=$?()=>S(d[h]):r,Pe=uo(E)?me:$&&!E.isComposing&&K[E.key];Pe&&(E.preventDefault(),Pe())}let z=()=>u&&y(i.current)?.[1]!==u.letters&&m(null);return l`<textarea ref=${i} rows="2" ...${Gr} aria-label=${`Row ${e} text`} enterkeyhint="next"
      placeholder=${`Row ${e}: what goes wrong?`} value=${t} aria-autocomplete="list"
      aria-controls=${$?c:void 0} aria-activedescendant=${$?`${c}-${h}`:void 0}
      aria-invalid=${_.length>0} aria-describedby=${_.length>0?`${c}-broken`:void 0}
      onInput=${C} onKeyDown=${A} onKeyUp=${z} onClick=${z} onFocus=${s} onBlur=${()=>m(null)} />
    ${_.length>0&&l`<small id=${`${c}-broken`} class="error">No table is called “${_.join("\u201D or \u201C")}”.</small>`}
    ${$&&l`<${cu} id=${c} names=${d} more=${p.length-d.length} marked=${h} onPick=${S} />`}
    ${n&&l`<span class="spoken" aria-live="polite">${$&&`${D(p.length,"table")} to link to`}</span>
      <div class="row tables-tools" onMouseDown=${Kr}>
        <${f} onClick=${R}>Link a table<//>
        <${f} onClick=${G}>Roll twice<//>
      </div>`}`}var Lo=25,Ro=e=>Math.floor(e/Lo);function uu(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function mu({draft:e,at:t,found:o,fixed:n,headlines:a,entry:s,onChange:r,onTotals:i,onRemove:c}){let u=e.rows[t],m=_=>`Row ${t+1} ${_}`,p=_=>y=>r({...u,[_]:y.target.value}),d=e.kind==="simple",$=o?.tiers[t];return l`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return l`<b>${d?Ve(e,u.tier):u.low}${u.high&&`\u2013${u.high}`}</b>`;if(d)return l`<select aria-label=${m("tier")} value=${u.tier} onChange=${p("tier")}>
        ${Re.map(y=>l`<option value=${y}>${Ve(e,y)}</option>`)}
      </select>`;let _=y=>i({...u,low:y.target.value,tier:null});return l`<input type="number" aria-label=${m("from")} value=${u.low} onInput=${_} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${m("to")} value=${u.high} placeholder=${u.low}
        onInput=${y=>i({...u,high:y.target.value})} />`})()}</div>
    <p class="tables-odds" data-tier=${Re.find(_=>Ve(e,_)===$)}>
      ${o&&l`<span>${uu(o.odds[t])}</span> <small>${!d&&$}</small>`}
    </p>
    ${n?l`<p class="tables-text">${u.headline&&l`<b>${u.headline}</b>`}${u.text}</p>`:l`<div class="tables-text">
            ${a&&l`<input ...${x("Row","headline")} aria-label=${m("headline")} placeholder="Headline, or its opening words"
              value=${u.headline??""} onInput=${p("headline")} />`}
            <${Vr} number=${t+1} text=${u.text} onText=${_=>r({...u,text:_})} ...${s} />
          </div>
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${c}>✕</button>`}
  </li>`}function Yr({draft:e,found:t,fixed:o,page:n=0,removed:a,links:s,onChange:r,onEnd:i}){let c=k(),u=He(c),{rows:m}=e,[p,d]=b(()=>m.some(A=>A.headline)),$=(A,z,...E)=>[...m.slice(0,A),...E,...m.slice(A+z)],h=(A,z)=>{u(`[data-row="${A}"] textarea`),r({rows:$(A,0,z),page:Ro(A),removed:null})},_=A=>{u(".tables-restore");let z=Ro(m.length-2);r({rows:$(A,1),page:Math.min(n,z),removed:{at:A,row:m[A]}})},y=A=>{u(`[data-row="${A}"] textarea`),r({page:Ro(A)})},C=n*Lo,[g,S]=b(0),N=Ro(g)===n&&g<m.length?g:C,R=A=>l`<${$t} count=${m.length} size=${Lo} page=${n} onPage=${A} />`,G=m.slice(C,C+Lo).map((A,z)=>{let E=C+z,M=E+1<m.length?()=>y(E+1):i;return l`<${mu} key=${E} ...${{draft:e,at:E,found:t,fixed:o,headlines:p,entry:{links:s,inHand:E===N,onFocus:()=>S(E),onNext:M}}} onRemove=${()=>_(E)}
      onTotals=${me=>r({rows:$(E,1,me),follows:null,unfitted:!1})}
      onChange=${me=>r({rows:$(E,1,me)})} />`});if(a&&!o){let A=Math.max(0,Math.min(a.at-C,G.length));G.splice(A,0,l`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>h(a.at,a.row)}>Put the removed row back</button></li>`)}return l`<div class="stack" ref=${c}>
    ${!o&&l`<${W} label="Show headlines" hint="A few words for each row, to read at a glance" on=${p} onChange=${d} />
      <small>Dice such as <b>2d4</b> are rolled, and <b>[[Name]]</b> draws from that table. Enter goes to the next row.</small>`}
    ${R(A=>r({page:A}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${G}</ol>
    ${R(A=>{u(".tables-pager select"),r({page:A})})}
    ${!o&&l`<button type="button" class="button" disabled=${m.length>=No}
      onClick=${()=>h(m.length,Mo(e))}>Add a row</button>`}
  </div>`}function zr({current:e,update:t}){let o=Ee(),[n,a]=b({turn:0}),s=k();T(()=>{n.draw&&s.current.lastElementChild.scrollIntoView({block:"nearest"})},[n]);async function r(){await St({current:e,update:t});let i=await Z(`${ue}/sample`,JSON.stringify(Je(e().draft)));a(({turn:c})=>({draw:i,turn:c+1}))}return l`<div class="stack" role="group" aria-label="Sample" ref=${s}>
    <${f} onClick=${()=>o.run(r)}>Sample draw<//>
    <${Ae} text=${o.problem} />
    <${go} ...${!o.problem&&n} />
  </div>`}var Jr=" (copy)",Xr=(e,t)=>`${Te(e)}?${new URLSearchParams({version:t})}`,el=({version:e,draft:t})=>({version:e,draft:t,base:t,edited:!1,theirs:null,page:0,removed:null,follows:null,unfitted:!1}),Zr=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function du(e,t){if(!t)return{version:"",edited:!0,theirs:null};let{version:o}=t,n=Ye(t.table);return o===e.version||Zr(n,e.base)?{version:o,base:n,theirs:null,...!e.edited&&{draft:n}}:e.edited&&!Zr(e.draft,n)?{theirs:{version:o,draft:n}}:el({version:o,draft:n})}function Qr(e){let t=[...e.draft.name].slice(0,B-Jr.length).join("")+Jr;return{...dn(e,t),edited:!0,saved:null,version:null,fixed:!1,theirs:null}}function tl({view:e,workspace:t,current:o,update:n,onClose:a}){let s=Ee(),r=k();r.current=e.library.find($=>$.table===t.saved)?.version??"";let i=()=>!!o().saved&&o().version!==r.current;async function c(){let $=await ct(Te(o().saved)).catch(h=>{if(h.code!=="not_found")throw h});n(h=>du(h,$))}let u=e.library.map($=>$.version).join();T(()=>n($=>Va($,e.library)),[u]),T(()=>{(i()||o().theirs)&&s.run(()=>o().saved&&c())},[r.current]);async function m($){let{keys:[h]}=await Z(ue,JSON.stringify({tables:[$]}));return n(()=>({saved:h})),ct(Te(h))}async function p($=o().version){if(o().closed||o().saved&&!o().edited)return;await St({current:o,update:n}),n(fo);let{draft:h,saved:_,edits:y}=o();if(!h.name.trim())throw new Error("Give the table a name, then save it.");let C=Je(h);try{let{version:g}=await(_?zt(Xr(_,$),JSON.stringify(C)):m(C));n(S=>({version:g,theirs:null,edited:S.edits!==y}))}catch(g){if(g.code!=="table_changed")throw g}await c()}async function d(){let{draft:$,saved:h,version:_}=o();h&&(await Se(Xr(h,_)),n(()=>({saved:null,closed:!0})),I(`Deleted ${$.name}.`),a())}return{busy:s.busy,problem:s.problem,behind:i(),save:()=>s.run(p),remove:()=>s.run(d),copy:()=>s.run(()=>n(Qr)),keepBoth:()=>s.run(()=>o().theirs&&(n(Qr),p())),keepMine:()=>s.run(()=>p(t.theirs.version)),keepTheirs:()=>s.run(()=>n($=>$.theirs&&el($.theirs)))}}var ol=({saving:e})=>l`<div class="tables-conflict stack" role="group" aria-label="Two versions">
  <p role="alert">
    <b>Another device has changed this table.</b> Your edits are not saved yet. Keep both saves yours as a copy.
  </p>
  <div class="row even">
    <${F} label="Keep theirs" question="Throw away your unsaved changes?" yes="Throw away"
      onConfirm=${e.keepTheirs} />
    <${F} label="Keep mine" question="Replace the other device's changes? Undo cannot bring them back."
      yes="Replace" onConfirm=${e.keepMine} />
    <${f} class="primary" onClick=${e.keepBoth}>Keep both<//>
  </div>
</div>`;var pu=[["simple","Simple"],["advanced","Advanced"]],$u=[["severity","Severity"],["rarity","Rarity"]],nl=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:"",headline:""}))});function fu({draft:e,unfitted:t},o){let n=de(()=>JSON.stringify(nl(e)),[e]),[a,s]=b(o?{shape:n,found:o}:{}),r=k(Promise.resolve());return T(()=>{if(n===a.shape||t)return;let i=!0;async function c(){if(i)try{let m=await Z(`${ue}/odds`,JSON.stringify(Je(nl(e))));i&&s({shape:n,found:m})}catch(m){i&&s({problem:m.message})}}let u=setTimeout(()=>r.current=r.current.then(c),co);return()=>{i=!1,clearTimeout(u)}},[n,t]),{...a,stale:n!==a.shape}}function hu({draft:e,edit:t,update:o,onEnd:n}){let a=k(),s=c=>o(u=>jr(u,c)),r=c=>c!==e.kind&&o(u=>Hr(u,c)),i=c=>({enterkeyhint:"next",onKeyDown:u=>uo(u)&&(u.preventDefault(),c())});return l`<div class="tables-settings">
    <${w} label="Table name">
      <input maxlength=${B} value=${e.name} onInput=${c=>t({name:c.target.value})}
        onChange=${()=>o(fo)} ...${i(()=>a.current.focus())} />
    <//>
    <div class="row fields">
      <${w} label="Dice">
        <input ref=${a} ...${x("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} value=${e.formula}
          onFocus=${c=>c.target.select()} onInput=${c=>s(c.target.value)} ...${i(n)} />
      <//>
      ${Ne.map(c=>l`<${f} onClick=${()=>s(c)}>${c}<//>`)}
    </div>
    <${ee} label="Kind" options=${pu} value=${e.kind} onChoose=${r} />
    <${ee} label="Tiers named by" options=${$u} value=${e.tiers}
      onChoose=${c=>t({tiers:c})} />
  </div>`}function _u({saved:e,edited:t,version:o},{busy:n,behind:a,problem:s}){return n?"Working\u2026":e&&o===""?"Deleted on another device. Save it to keep it":t||!e?"Not saved yet":a?s?"Out of date. Go back and open it again":"Working\u2026":"Saved"}function bu(e,t){let o=[...Object.values(e.scale_tables),...Object.values(e.places).map(r=>r.table)],n=_e(e.library),s=(e.library.find(r=>r.table===t).linked_from??[]).map((r,i)=>i===js-1?"more":n.get(r));return[o.includes(t)?" A place or scale still draws from it.":"",s.length?` Links to it will break in ${new Intl.ListFormat("en-GB").format(s)}.`:""].join("")}function sl(e){let{view:t,workspace:o,examined:n,update:a,onClose:s}=e,{draft:r,saved:i,fixed:c,edited:u,page:m,removed:p,theirs:d}=o,$=k(),h=te=>$.current.querySelector(te)?.focus(),_=qr(e),{found:y,stale:C,...g}=fu(o,n),S=o.unfitted?_:g.problem,N=de(()=>Ga(t.library,i,r.name),[t.library,i,r.name]),R=tl(e),G=t.library.some(te=>te.table===i),A=te=>a(Qe=>ze(Qe,te));function z({rows:te,...Qe}){te&&A({rows:te}),a(()=>Qe)}let E=u?l`<${F} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${s} />`:l`<${f} onClick=${s}>Back<//>`,M=(te,Qe)=>l`<a class="button" download href=${`${Te(i)}/export.${te}`}>${Qe}</a>`,K=[...Ka(r.rows,N),...y?.warnings??[]],me=r.rows.filter(te=>!te.text.trim()).length,Pe=[_u(o,R),S?"no odds":K.length>0&&D(K.length,"warning"),me>0&&D(me,"blank row")];return l`<div ref=${$}><${v} title=${r.name.trim()||"New table"} aside=${E} class=${C?"tables-stale":""}>
    ${c?l`<p class="muted">Built in, and rolled on ${r.formula}. Copy it to make it your own.</p>`:l`<${hu} draft=${r} edit=${A} update=${a} onEnd=${()=>h("textarea")} />`}
    <${Yr} ...${{draft:r,fixed:c,page:m,removed:p,links:N}} onChange=${z} onEnd=${()=>h(".tables-bar > .primary")}
      found=${y?.odds.length===r.rows.length?y:null} />
    <${mo} warnings=${K} />
    <${zr} current=${e.current} update=${a} />
    ${G&&l`<div class="row even">
      ${!u&&M("csv","Export CSV")} ${!u&&M("md","Export Markdown")}
      ${!c&&l`<${f} onClick=${R.copy}>Copy<//>
        <${F} label="Delete" class="danger" onConfirm=${R.remove}
          question=${`Delete ${r.name}? Undo cannot bring it back.${bu(t,i)}`} />`}
    </div>`}
    <div class="tables-bar">
      ${d&&l`<${ol} saving=${R} />`}
      <div class="grow">
        <p role="status">${c?"Built in":Pe.filter(Boolean).join(" \xB7 ")}</p>
        <${Ae} text=${R.problem??S} />
        ${!R.problem&&K.length>0&&l`<small aria-hidden="true">${K[0]}</small>`}
      </div>
      ${!d&&l`<${f} class="primary" onClick=${c?R.copy:R.save}>${c?"Copy":"Save table"}<//>`}
    </div>
  <//></div>`}var al=Jo/2**20,Le=25,rl=e=>new Blob(["\uFEFF",e]),Vn=null,Yn=e=>e.replace(/[[\]\s]+/g," ").trim();function gu(e){let t=new Map([...e].reverse().map(n=>[Yn(n.name).toLowerCase(),n.typed?.trim()])),o=(n,a)=>{let s=t.get(Yn(a).toLowerCase());return s?`[[${Yn(s)}]]`:n};return e.map(({typed:n,...a})=>({...a,name:(n??a.name).trim(),rows:a.rows.map(s=>({...s,text:s.text.replace(/\[\[([^[\]\n]+)\]\]/g,o)}))}))}function yu({lines:e}){let[t,o]=b(0);if(!e.length)return null;let n=t*Le<e.length?t:0,a=({line:s,part:r})=>r?s?`${r}, row ${s}`:r:`Line ${s}`;return l`<details>
    <summary>${D(e.length,"line")} left out</summary>
    <div class="stack">
      <${$t} count=${e.length} size=${Le} page=${n} onPage=${o} />
      <ul class="rows" aria-label="Left out">
        ${e.slice(n*Le,(n+1)*Le).map(s=>l`<li>
          <div><small class="muted">${a(s)}: ${s.why}</small></div>
          ${s.text}
        </li>`)}
      </ul>
    </div>
  </details>`}function vu({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=b(0),[r,i]=b(o),c=({low:u,high:m,tier:p})=>e.kind==="simple"?Ve(e,p):u===m?u:`${u}\u2013${m}`;return l`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${B} value=${e.typed??e.name}
        onInput=${u=>n({typed:u.target.value})} />
    </div>
    <details open=${r} onToggle=${u=>i(u.target.open)}>
      <summary>${D(e.rows.length,"row")} on ${e.formula}</summary>
      ${r&&l`<div class="stack">
        <${$t} count=${e.rows.length} size=${Le} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*Le,(a+1)*Le).map(u=>l`<dt>${c(u)}</dt><dd>${u.headline&&l`<b>${u.headline}</b><br />`}${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function wu(e,t){let o=new Set(e.filter(a=>!t.some(s=>s.table===a))).size,n=e.length-o;return o?`Saved ${D(o,"table")}.${n?` Left out ${D(n,"duplicate")}.`:""}`:`Nothing was added: you have ${n===1?"that table":"those tables"} already.`}function ll({view:e,workspace:{pasted:t,reading:o},current:n,update:a,onClose:s}){let r=Ee(),i=k(),c=He(i),u=o?.tables.filter(S=>!S.left)??[],m=(S,N)=>r.run(async()=>{if(S.size>Jo)throw new Error(`That is over ${al} MB. Split it into smaller files.`);let R=N?{...n().reading?.settled,...N}:{},G=new URLSearchParams({name:S.name??"",...R}),A=await Z(`${ue}/preview?${G}`,S);Vn=S.name?S:null;let z=n().reading?.tables??[],E=(K,me)=>{let{typed:Pe,left:te}=z[me]?.name===K.name?z[me]:{};return{...K,typed:Pe,left:te}},M=A.tables.map(E);a(()=>({reading:{...A,tables:M,settled:R,uploaded:!!S.name}}))});function p(S,N){return o.uploaded&&!Vn?r.run(()=>Promise.reject(new Error("Go back and choose the file again."))):m(o.uploaded?Vn:rl(t),{[S]:N})}async function d({target:S}){S.files[0]&&await m(S.files[0]),S.value=""}let $=S=>N=>a(({reading:R})=>({reading:{...R,tables:R.tables.map((G,A)=>A===S?{...G,...N}:G)}})),h=()=>r.run(async()=>{if(n().closed||!n().reading)return;let N=gu(n().reading.tables).filter(G=>!G.left).map(({left:G,...A})=>A);if(N.some(G=>!G.name))throw new Error("Give each table a name, then save.");let{keys:R}=await Z(ue,JSON.stringify({tables:N}));a(()=>({closed:!0})),I(wu(R,e.library)),s()});function _(){if(!o)return s();r.run(()=>{c("textarea"),a(()=>({reading:null}))})}let y=()=>l`
    <p class="muted">
      A spreadsheet (.xlsx, .ods or CSV), Markdown or Obsidian notes, Foundry VTT, Roll20, 5etools, Perchance,
      or a list copied from a book, up to ${al} MB and ${D(No,"row")}.
      You see what was read before anything is saved.
    </p>
    <${w} label="Upload a file"><input type="file" onChange=${d} /><//>
    <${w} label="Or paste a table">
      <textarea rows="8" value=${t} onInput=${({target:{value:S}})=>a(()=>({pasted:S}))} />
    <//>`,C=()=>l`
    ${Object.entries(Js).map(([S,N])=>S in(o.choices??{})&&l`<${W} key=${S} label=${N} on=${o.choices[S]} onChange=${R=>p(S,R)} />`)}
    <${mo} warnings=${o.warnings} />
    <${yu} lines=${o.left_out??[]} />
    <ul class="rows">
      ${o.tables.map((S,N)=>l`<${vu} key=${`${N} ${o.tables.length} ${S.rows.length}`} table=${S} at=${N}
        startOpen=${o.tables.length===1} onChange=${$(N)} />`)}
    </ul>`,g=o&&`${D(o.tables.length,"table")}, ${D(o.warnings.length,"warning")}`;return l`<div ref=${i}>
    <${v} title=${o?"Preview":"Import"} aside=${l`<${f} onClick=${_}>Back<//>`}>
      <div class="stack">${o?C():y()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${r.busy?"Working\u2026":g}</p>
          <${Ae} text=${r.problem} />
        </div>
        <${f} class="primary" disabled=${o?u.length===0:!t.trim()}
          onClick=${o?h:()=>m(rl(t))}>
          ${o?`Save ${D(u.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function xu({view:e,onOpen:t}){let o=Ee(),n=_e(e.library),a=r=>o.run(async()=>{let{table:i,examination:c,version:u}=await ct(Te(r.table)),m=Ye(i);t({saved:r.table,version:u,fixed:r.built_in,draft:m,base:m},c)}),s=r=>t({draft:kt(r),follows:r});return l`<${v} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(r=>l`<li key=${r.table}>
          <button type="button" onClick=${()=>a(r)}>
            <span class="grow">
              <b>${n.get(r.table)}</b>
              <small>${r.formula} · ${D(r.rows,"row")}${r.built_in&&" \xB7 built in"}</small>
            </span>
            ${r.table===e.table&&l`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ae} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>s("simple")}>New simple table<//>
      <${f} onClick=${()=>s("advanced")}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total, of any dice.</small>
  <//>`}function Po({view:e}){let[t,o]=ja("tables",null),n=k(),a=k(),s=He(n),r=k({workspace:t}),i=r.current;function c(m,p){r.current===i&&(r.current={workspace:m},a.current=p,s(m?.follows?".tables-settings input":".card-head button, .tables-library button"),o(m))}let u={workspace:t,current:()=>i.workspace,update(m){i.workspace={...i.workspace,...m(i.workspace)},r.current===i&&o(i.workspace)},onClose:()=>c(null)};return l`<div class="tables" ref=${n}>
    ${!t&&l`<${xu} view=${e} onOpen=${c} />`}
    ${t?.draft&&l`<${sl} view=${e} examined=${a.current} ...${u} />`}
    ${t&&!t.draft&&l`<${ll} view=${e} ...${u} />`}
  </div>`}Po.belongsToTheBox=!0;var ku=8;function Su(e,t,{amount:o,unit:n,light:a}){let s=e.effects.some(c=>c.preset===t),r=a?s?"Relight":"Light":s?"Restart":"Start",i=Dt[e.scale];return o*(ie[n]??i)<=i?`${r}, 1 die`:r}function Cu({view:e,send:t}){let{values:o,set:n}=L({counts:ht(e)}),a=Object.entries(e.presets),s=e.mode==="time";return a.length===0?l`<small>Add presets on World, to start each in one tap.</small>`:l`<div class="row taps">
      ${a.map(([r,i])=>l`<${ve} key=${r} caption=${Su(e,r,i)} disabled=${i.unit==="dice"&&!e.scale}
          onClick=${()=>t("start_preset",{preset:r,...s&&o})}>${i.name}<//>`)}
    </div>
    ${s&&l`<${vo} view=${e} value=${o.counts} onChoose=${r=>n("counts",r)} />`}`}var Tu=({item:e,send:t})=>l`<li class="row">
  <p class="grow timer ran-out"><b>${e.name}</b> has run out <small>Hidden</small></p>
  <${f} class="primary" aria-label="Seen: ${e.name}" onClick=${()=>t("mark_seen",{effects:[e.effect]})}>Seen<//>
</li>`;function zn({view:e,send:t}){let[o,n]=b(!1),{effects:a,expired:s}=e,r=a.filter((i,c)=>o||c<ku||i.last_die);return l`<${v} title="Timers" class="scene"
    aside=${l`<span role="status">${s.length>0&&l`<b class="badge">${s.length} ran out</b>`}</span>`}>
    ${e.mode!=="overflow"&&l`<${Cu} view=${e} send=${t} />`}
    ${s.length+a.length>0&&l`<ul class="rows">
      ${s.map(i=>l`<${Tu} key=${i.effect} item=${i} send=${t} />`)}
      ${r.map(i=>l`<li key=${i.effect} class="row"><${wo} item=${i} /><${xo} item=${i} send=${t} /></li>`)}
    </ul>`}
    ${r.length<a.length&&l`<${f} onClick=${()=>n(!0)}>Show all ${a.length}<//>`}
    ${a.length>0&&l`<${ko} view=${e} />`}
  <//>`}var il=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function Jn({view:e,send:t}){let o=L({...We("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=L({name:""},"region"),[a,s]=b(null),r=Object.entries(e.watch_sets);async function i(){let p={watch_names:je("Watch",o.values),watch_word:o.values.word.trim()},d=await t("configure",p);return d&&o.forget(),d}async function c(p){o.edited&&!await i()||await t("save_watch_set",{name:p})&&(n.forget(),I(`Kept these names for ${p}.`))}function u(){let p=n.values.name.trim(),d=new Map(r).get(p);if(!d||!o.edited&&il(d,e.watches))return c(p);let $=`${p} has names already: ${d.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>c(p)})}function m(p){let d=async()=>await t("use_watch_set",{name:p})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${p}?`,yes:"Throw away",onYes:d}):d()}return l`<${v} title="Watches">
    <${O} onSubmit=${i}>
      <${no} kind="Watch" form=${o} />
      <div class="row fields">
        <${w} label="The word for one"><input required maxlength=${B} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${r.length>0&&l`<ul class="rows">
      ${r.map(([p,d])=>l`<li key=${p} class="row">
          <p class="grow"><b>${p}</b><small>${d.names.join(", ")}</small></p>
          <${f} aria-label="Use ${p}" disabled=${il(d,e.watches)} onClick=${()=>m(p)}>Use<//>
          <${f} aria-label="Remove ${p}" onClick=${()=>t("remove_watch_set",{name:p})}>Remove<//>
        </li>`)}
    </ul>`}
    <${O} class="row fields" onSubmit=${u}>
      <${w} label="Keep these names for a region">
        <input required maxlength=${B} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
    ${a&&l`<${ut} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var cl=9;function Xn({view:e,send:t}){let[o,n]=b(!1),a=({scale:m})=>!!m&&m!==Eo(e),s=new Set([...Object.keys(nt),...Object.keys(e.places)]),r={...nt,...e.places},i=[...s].map(m=>({name:m,...r[m]})).sort((m,p)=>a(m)-a(p)),c=i.filter(({name:m},p)=>o||p<cl||m===e.where);async function u(m){m.name===e.place||!await t("set_place",{name:m.name})||a(m)&&I(`Hits will draw from ${m.name} on the ${vt[m.scale]}.`)}return l`<${v} title="Where" class="scene" aside=${!e.where&&l`<small>No named place</small>`}>
    <div class="row taps">
      ${c.map(m=>l`<${ve} key=${m.name} aria-pressed=${m.name===e.where}
          caption=${a(m)&&`on the ${vt[m.scale]}`} onClick=${()=>u(m)}>${m.name}<//>`)}
      ${i.length>cl&&l`<${f} aria-expanded=${o} onClick=${()=>n(!o)}>${o?"Fewer":`All ${i.length} places`}<//>`}
    </div>
  <//>`}var P=(e,t)=>({Card:e,when:t}),Ze=e=>e.mode==="overflow",Xe=e=>!Ze(e),ml=e=>Ze(e)&&e.overflow?.ended===!1,Eu=e=>Ze(e)&&!ml(e),Au=e=>Xe(e)||e.expired.length>0,ul=e=>e.ready_pools.on,Zn=e=>e.party.on,dl=[{id:"play",title:"Play",waiting:e=>e.pending.length+e.expired.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[P(vn),P(sn,Xe)],[P(Tn,ml),P(An,Eu),P(To,Xe),P(zn,Au),P(yo,Xe)],[P(To,Ze),P(yo,Ze),P(Xn,Xe),P(Nn,Xe),P(xn)]]},{id:"bowls",title:"Bowls",when:Ze,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[P(qn)],[P(Pn)]]},{id:"party",title:"Party",when:e=>ul(e)||Zn(e),waiting:e=>e.claims.length+(Zn(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[P(Fn,ul)],[P(On,Zn)],[P(un)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[P(fn),P(In)],[P(Jn)],[P(rn)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[P(Po)],[P(Rn)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[P(kn),P(wn)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[P(Gn),P(an)],[P(ln),P(oo),P(io)],[P(Un)]]}];var pl=(e,t)=>e.filter(o=>o.when?.(t)??!0);function Ou(){let[e,t]=b(location.hash);return T(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function Nu({children:e}){let[t]=Os(o=>console.error(o));return t?l`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function Mu({tab:e,shown:t,view:o,send:n,resuming:a}){let s=k(null);t&&(s.current=o);let r=s.current;if(!r)return null;let i=({Card:c})=>l`<${Nu} key=${c}>
    <${c} key=${c.belongsToTheBox??r.campaign_id} view=${r} send=${n} resuming=${a} />
  <//>`;return l`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(c=>l`<div class="column">${pl(c,r).map(i)}</div>`)}
  </div>`}function Ru({tabs:e,current:t,view:o}){return l`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>l`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${mt} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&l`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function Lu({view:e,status:t}){let[o,n]=b("");return l`<div class="banners" role="alert">
    ${t==="offline"&&l`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&l`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&l`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function Pu(){let{view:e,status:t,reopen:o,...n}=fa(),{skipped:a,send:s}=ba(e,n.send),r=_a(e),i=Ou();if(t==="unpaired")return l`<main class="unpaired"><${Qo} onPaired=${o} /></main>`;e&&ea(e);let c=e?pl(dl,e):[],u=c.find(m=>m.id===i)??c[0];return l`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&l`<${Ru} tabs=${c} current=${u} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${Lu} view=${e} status=${t} />
      ${c.map(m=>l`<${Mu} key=${m.id} tab=${m} shown=${m===u} ...${{view:e,send:s,resuming:r}} />`)}
      ${e&&l`<${ga} view=${e} send=${s} skipped=${a} />`}
      <p class="spoken" aria-live="polite">${e&&`${Qs(e)} ${Kt(e)}`}</p>
    </main>
  </div>`}ts();ys(l`<${Pu} /><${ra} />`,document.getElementById("app"));
